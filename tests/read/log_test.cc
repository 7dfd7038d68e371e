#include <re2/re2.h>

#include "read/log.h"
#include "read/log_line.h"
#include "support/property.h"
#include "support/support.h"
#include "value/strings.h"

namespace etcdlint::test {
namespace {

constexpr Time kNewYear2026{1'767'225'600, 0};

std::string partsOf(const std::string& text) {
  const LogLine line = splitLogLine(text, kNewYear2026);
  const Strings forms = {"bare", "zap", "capnslog", "klog"};
  return forms.at(static_cast<size_t>(line.form)) + " " + (line.time ? formatRfc3339(*line.time) : "-") +
         " [" + std::string(line.host) + std::string(line.pod) + "] " + std::string(line.body.substr(0, 9));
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
    std::vector<size_t> found;
    filter.findCandidates(line, found);
    for (size_t i = 0; i < patterns.size(); ++i)
      RC_ASSERT(!RE2::PartialMatch(line, patterns[i]) || std::ranges::count(found, i) == 1);
  });
}

TEST(LogScanner, KeepsTheNewestOfTooManyDistinctMatches) {
  const PatternSet set(
      {{"s", std::make_shared<RE2>(R"(refused (?P<n>\d+))")}, {"s", std::make_shared<RE2>("refused")}});
  LogScanner scanner("f", set);
  for (int line = 1; line <= 500; ++line)
    scanner.add("x refused " + std::to_string(line), line, Time{line, 0});
  const std::vector<LogMatches> matches = scanner.finish().matches.at("s");
  ASSERT_EQ(matches.size(), LogScanner::kMaxDistinctMatches);
  EXPECT_EQ(placeOf(matches.back().groups["n"]), "500:11 500");
  EXPECT_EQ(matches.back().count, 1);
}

class ChunkedFile : public SourceFile {
 public:
  explicit ChunkedFile(std::string_view bytes) : rest_(bytes) {}
  std::string_view nextChunk() override {
    const std::string_view chunk = rest_.substr(0, 3);
    rest_.remove_prefix(chunk.size());
    return chunk;
  }

 private:
  std::string_view rest_;
};

TEST(LogLines, CrossChunksAndLoseTheirEnds) {
  ChunkedFile file("st\r\n\nthird line\nlast");
  std::string seen;
  forEachLine(
      "\xEF\xBB\xBF"
      "fir",
      file, [&seen](std::string_view line, int number) {
        seen += std::to_string(number) + std::string(line) + ";";
      });
  EXPECT_EQ(seen, "1first;2;3third line;4last;");
}

}  // namespace

}  // namespace etcdlint::test
