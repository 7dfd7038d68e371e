#include <re2/re2.h>

#include "base/strings.h"
#include "read/log/json_line.h"
#include "read/log/line_blocks.h"
#include "read/log/log.h"
#include "read/log/log_line.h"
#include "support/file_in_pieces.h"
#include "support/property.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

constexpr Time kNewYear2026{1'767'225'600, 0};

std::string partsOf(const std::string& text) {
  const LogLine line = splitLogLine(text, kNewYear2026);
  const Strings forms = {"bare", "zap", "capnslog", "klog"};
  return forms.at(static_cast<size_t>(line.form)) + " " + (line.time ? formatRfc3339(*line.time) : "-") +
         " [" + std::string(line.host) + std::string(line.pod) + "] " + std::string(line.body.substr(0, 9));
}

PatternSet setOfForms(MessageForms forms) {
  return PatternSet({{"s", {std::make_shared<const MessageForms>(std::move(forms))}}});
}

TEST(LogLine, EveryFormBehindEveryPrefix) {
  const std::string zap = R"({"level":"info","ts":"2025-06-02T11:00:00.5+0200","msg":"x"})";
  const std::string text = "2025-06-02 09:00:00.123456 W | wal: slow";
  expectEach(
      partsOf,
      {{zap, R"(zap 2025-06-02T09:00:00Z [] {"level":)"},
       {R"({"level":"info","ts":1748854800.25,"msg":"x"})", R"(zap 2025-06-02T09:00:00Z [] {"level":)"},
       {"2025-06-02T09:00:00.1Z\twarn\twal/wal.go:8\tslow", "zap 2025-06-02T09:00:00Z [] 2025-06-0"},
       {text, "capnslog 2025-06-02T09:00:00Z [] 2025-06-0"},
       {"raft2025/06/02 09:00:00 INFO: x", "capnslog 2025-06-02T09:00:00Z [] raft2025/"},
       {"E0602 09:00:00.000001 1 a.go:1] x", "klog 2025-06-02T09:00:00Z [] E0602 09:"},
       {"2025-06-02T10:00:00.5Z " + text, "capnslog 2025-06-02T10:00:00Z [] 2025-06-0"},
       {"2025-06-02T10:00:00.5+01:00 stderr F " + zap, R"(zap 2025-06-02T09:00:00Z [] {"level":)"},
       {"Jun  2 11:00:00 m0 etcd[8]: " + zap, R"(zap 2025-06-02T09:00:00Z [m0] {"level":)"},
       {"Dec 31 23:59:59.25 m0 etcd: bare text", "bare 2025-12-31T23:59:59Z [m0] bare text"},
       {"2025-06-02T09:00:00+0000 m0 bash[8]: bare text", "bare 2025-06-02T09:00:00Z [m0] bare text"},
       {"[pod/etcd-m0/etcd] " + zap, R"(zap 2025-06-02T09:00:00Z [etcd-m0] {"level":)"},
       {"2025-06-02T09:00:00Z Waiting for: ports", "bare 2025-06-02T09:00:00Z [] Waiting f"},
       {"2025-13-02T09:00:00Z no date", "bare - [] 2025-13-0"},
       {"May we restart it?", "bare - [] May we re"}});
}

TEST(PatternFilter, FindsOnlyTextThatEveryMatchHolds) {
  expectEach(requiredLiteral, {{R"(raft\.node: \w+ elected leader)", " elected leader"},
                               {"colou?r of money", "r of money"},
                               {"ab{0,2}cd", "cd"},
                               {"a(?P<x>bcdef)g", "bcdef"},
                               {"a(bcdef)?g", "a"},
                               {"(?:bcdef|x)gh", "gh"},
                               {"[]a)|]xyz", "xyz"},
                               {"long enough|other", ""},
                               {"(?i)any case", ""},
                               {R"(\x41BC)", ""}});
}

TEST(PatternFilter, NeverRulesOutAPatternThatMatches) {
  const Strings patterns = {"slow fdatasync", R"(peer (\w+) could not connect)", "(?:wal|snap): crc mismatch",
                            "short", "optional( and long tail)?"};
  const Strings words = {"slow fdatasync",
                         "peer 1a could not connect",
                         "snap: crc mismatch",
                         "short",
                         "optional",
                         "slow fdata",
                         "x",
                         " ",
                         "abc"};
  const PatternFilter filter(patterns);
  expectProperty(200, [&] {
    const std::string line = join(*rc::gen::container<Strings>(rc::gen::elementOf(words)), "");
    std::vector<PatternFilter::Candidate> found;
    filter.findCandidates(line, found);
    for (size_t i = 0; i < patterns.size(); ++i)
      RC_ASSERT(!RE2::PartialMatch(line, patterns[i]) ||
                std::ranges::count(found, i, &PatternFilter::Candidate::pattern) == 1);
    for (const auto& [pattern, at] : found) RC_ASSERT(at == line.find(filter.literalOf(pattern)));
  });
}

TEST(LogScanner, CountsTheOldestOfTooManyDistinctMatchesTogether) {
  const PatternSet set = setOfForms({{Pattern(R"(refused (?P<n>\d+))"), Pattern("refused")}});
  LogScanner scanner("f", set);
  constexpr int kLines = 25'000;
  for (int number = 1; number <= kLines; ++number) {
    const std::string line = "x refused " + std::to_string(number);
    std::vector<Hit> hits;
    set.search(line, hits);
    scanner.add({{line}, number, Time{number / 100, 0}, hits});
  }
  const std::vector<LogMatches> matches = scanner.finish().matches.at("s");
  EXPECT_LE(matches.size(), LogScanner::kMaxDistinctMatches);
  EXPECT_EQ(matches.front().count + std::ssize(matches) - 1, kLines);
  EXPECT_EQ(matches.front().variants, matches.front().count);
  EXPECT_EQ(placeOf(matches.back().groups["n"]), "25000:11 25000");
}

TEST(PatternSet, GivesTheLeftmostMatchWhereverItStartsLooking) {
  const Strings sources = {R"(the member id: (?P<id>\d+))",   R"(the member ids?: (?P<id>\d+))",
                           R"((?P<id>\d+) the member id)",    R"(the member id.*?(?P<id>\d+))",
                           R"(\bthe member id:? (?P<id>\d))", "the member id"};
  const Strings words = {"the member id", ": ", "s", "1", "23", " ", "x"};
  for (const std::string& source : sources) {
    const Pattern pattern(source);
    const PatternSet set = setOfForms({{pattern}});
    expectProperty(150, [&] {
      const std::string line = join(*rc::gen::container<Strings>(rc::gen::elementOf(words)), "");
      const std::optional<LineMatch> match = pattern.matchIn(line);
      std::vector<Hit> hits;
      set.search(line, hits);
      RC_ASSERT(hits.empty() == !match);
      if (match && !match->groups.empty())
        RC_ASSERT(hits.front().groups == "id=" + std::string(match->groups[0].second) + "\n");
    });
  }
}

std::string jsonFieldsOf(const std::string& text) {
  JsonLine line;
  line.read(text);
  std::string fields = "<" + std::string(msgOfLine(text)) + ">";
  for (const auto& [key, value] : line.fields()) fields += " " + std::string(key) + "=" + std::string(value);
  return fields + (line.isComplete() ? " complete" : "");
}

TEST(JsonLine, ReadsFieldsUpToTheFirstFault) {
  expectEach(jsonFieldsOf, {{R"(prefix {"level":"warn","msg":"a \"b\" \\","n":1} )",
                             R"(<a \"b\" \\> level=warn msg=a \"b\" \\ n=1 complete)"},
                            {R"({"level":"","v":["]",{"k":[1,2]}],"w":""})",
                             R"(<> level= v=["]",{"k":[1,2]}] w= complete)"},
                            {R"({"level":"info","msg":"m","error":"cut)", "<m> level=info msg=m"},
                            {R"({"level":"info","msg":"m","v":[1,)", "<m> level=info msg=m"},
                            {R"({"level":"info","msg":"m"}{"level":"warn"})", "<m> level=info msg=m"},
                            {R"({"level":"info","errmsg":"m"})", "<> level=info errmsg=m complete"},
                            {R"({"level":"info","msg":"cu)", "<> level=info"},
                            {R"({"kind":"Pod","msg":"m"})", "<>"}});
}

TEST(JsonLine, IsCompleteOnlyWithItsLastByte) {
  const std::string text = R"({"level":"warn","ts":1.5,"msg":"m}","v":[{"k":"\\"},"}"],"e":"\"}"})";
  JsonLine line;
  for (size_t size = 0; size <= text.size(); ++size) {
    const std::string start = text.substr(0, size);
    line.read(start);
    EXPECT_EQ(line.isComplete(), size == text.size()) << start;
  }
}

TEST(PatternSet, MatchesAStructuredLineByItsFieldsAndAnyOtherByText) {
  const PatternSet set = setOfForms({{Pattern(R"(peer was lost.*? (?P<text>\d+))")},
                                     {{{"peer was lost"}, {{"id", Pattern(R"(^(?P<json>\d+)$)")}}}}});
  const auto found = [&set](const std::string& line) {
    std::vector<Hit> hits;
    set.search(line, hits);
    return hits.empty()
               ? ""
               : hits.front().groups + std::string(set.matchOf(hits.front().form, line).value().text);
  };
  expectEach(found, {{R"({"level":"warn","msg":"peer was lost","e":"x 7","id":"1"})",
                      "json=1\n"
                      R"(peer was lost","e":"x 7","id":"1)"},
                     {R"({"level":"warn","id":1,"msg":"peer was lost"})",
                      "json=1\n"
                      R"(1,"msg":"peer was lost)"},
                     {R"({"level":"warn","msg":"peer was lost","e":"x 7"})", ""},
                     {R"({"level":"warn","msg":"peer was lost","e":"x 7)",
                      "text=7\n"
                      R"(peer was lost","e":"x 7)"},
                     {R"({"level":"warn","msg":"peer was lost","id":"1","e":"x)",
                      "json=1\n"
                      R"(peer was lost","id":"1)"},
                     {R"({"level":"warn","msg":"other","id":"1","e":"peer was lost: 7"})",
                      "text=7\npeer was lost: 7"},
                     {"peer was lost: 7", "text=7\npeer was lost: 7"}});
}

TEST(LineBlocks, HoldWholeLinesWhateverTheSizes) {
  for (size_t size = 1; size < 30; ++size) {
    Allowance allowance;
    FileInPieces file("st\r\n\nthird line\nlast", 1 + size % 4, allowance);
    LineBlocks blocks(
        "\xEF\xBB\xBF"
        "fir",
        file, size);
    std::string seen;
    for (std::string block = blocks.next(); !block.empty(); block = blocks.next()) {
      for (std::string_view rest = block; !rest.empty();) seen += std::string(takeLine(rest)) + ";";
    }
    EXPECT_EQ(seen, "first;;third line;last;") << size;
  }
}

}  // namespace

}  // namespace etcdlint::test
