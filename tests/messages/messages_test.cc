#include <map>
#include <set>

#include "base/strings.h"
#include "messages/catalogue.h"
#include "messages/log_facts.h"
#include "read/document/yaml.h"
#include "source/built_in.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

// The entries of data/messages/ by id, with the examples that the compiled catalogue leaves out.
std::map<std::string, Value> catalogueEntries() {
  std::map<std::string, Value> entries;
  Problems problems;
  for (const auto& [path, bytes] : builtInDataFiles()) {
    if (!path.starts_with("messages/")) continue;
    const TextPtr text = Text::file(std::string(path), std::string(bytes));
    for (const Value& document : parseYaml(spanOf(text), YamlDialect::Rule, problems)) {
      for (const Value& entry : document.items()) entries[entry["id"].str()] = entry;
    }
  }
  return entries;
}

std::string expectedGroups(const Value& example) {
  std::set<std::string> lines;
  for (const auto& [name, text] : example["groups"].entries())
    lines.insert(name.str() + "=" + text.str() + "\n");
  return join({lines.begin(), lines.end()}, "");
}

// Returns the groups that the set finds in the line, or "no match". Adds the form that matched to `used`.
std::string foundGroups(const PatternSet& set, const std::string& line, std::set<size_t>& used) {
  std::vector<Hit> hits;
  set.search(line, hits);
  if (hits.empty()) return "no match";
  used.insert(hits.front().form);
  return hits.front().groups;
}

void expectExamples(const Message& message, const Value& entry) {
  const PatternSet set({formsOfSignature(signatureOfMessages({&message}))});
  std::set<size_t> used;
  for (const Value& example : entry["examples"].items()) {
    const std::string& line = example["line"].str();
    // With other output behind it, a structured line does not parse, and is matched as text.
    for (const std::string& variant : {line, "Jun  2 09:00:00 cp-1 etcd[8]: " + line, line + " x"})
      EXPECT_EQ(foundGroups(set, variant, used), expectedGroups(example)) << variant;
  }
  EXPECT_EQ(used.size(), message.json.size() + message.text.size()) << "each form needs an example";
  EXPECT_FALSE(entry["nearMisses"].items().empty());
  for (const Value& line : entry["nearMisses"].items())
    EXPECT_EQ(foundGroups(set, line.str(), used), "no match") << line.str();
}

TEST(Messages, EachMatchesItsExamplesAndNotItsNearMisses) {
  const std::map<std::string, Value> entries = catalogueEntries();
  ASSERT_EQ(entries.size(), builtInMessages().size());
  for (const Message& message : builtInMessages()) {
    SCOPED_TRACE(message.id);
    expectExamples(message, entries.at(std::string(message.id)));
  }
}

TEST(Messages, NoPatternStandsTwice) {
  std::set<std::string_view> patterns;
  for (const Message& message : builtInMessages()) {
    for (const std::string_view pattern : message.text)
      EXPECT_TRUE(patterns.insert(pattern).second) << pattern;
  }
}

TEST(Messages, TheModelNamesOnlyMessagesThatExist) {
  for (const char* id : facts::kIds) EXPECT_EQ(std::ranges::count(facts::all(), id, &Signature::id), 1) << id;
}

// Returns the findings' messages, or the problems, of a rule that prints `text` for each search of `a`.
std::string reportOfSignatures(const std::string& signatures, const std::string& text = "s.count") {
  const std::string log =
      "2025-06-02 09:00:00.000000 W | wal: sync duration of 1.4s\n"
      "2025-06-02 09:00:00.000000 W | etcdserver: request took too long\n"
      "2025-06-02 09:00:00.000000 W | wal: sync duration of 2s, which took too long\n"
      "2025-06-02 09:00:00.000000 I | embed: ready to serve client requests\n"
      "E0602 09:00:00.000000 1 a.go:1] etcd took too long\n";
  const std::string head = "formatVersion: 1\nid: a\nsummary: s\nseverity: error\n";
  const Report report =
      checkFiles({{"etcd.log", log}}, head + "signatures: " + signatures +
                                          "\nchecks:\n- forEach: {s: signatures.a}\n  assert: s.count == 0\n"
                                          "  message: '{{ s.log.container }} {{ " +
                                          text + " }}'");
  Strings messages;
  for (const Finding& finding : report.findings) messages.push_back(finding.message);
  return join(messages, "; ") + describeAll(report.problems);
}

TEST(Messages, ARuleNamesThemById) {
  expectEach([](const std::string& signatures) { return reportOfSignatures(signatures); },
             {{"{a: slow-disk}", "etcd 2"},
              {"{a: slow-disk, b: slow-disk}", "etcd 2"},
              {"{a: [slow-disk, slow-request]}", "etcd 3"},
              {"{a: {message: slow-request, containers: [client]}, b: slow-request}", "client 1"}});
}

TEST(Messages, AWrongReferenceIsAnError) {
  expectEachHolds([](const std::string& signatures) { return reportOfSignatures(signatures); },
                  {{"{a: slow-disc}", "unknown message 'slow-disc'; did you mean 'slow-disk'?"},
                   {"{a: took too long}", "use 'pattern' and 'containers'"},
                   {"{a: []}", "at least one message"},
                   {"{a: [slow-disk, 5]}", "a message id must be text"},
                   {"{a: [slow-disk, quota-exceeded]}", "come from different containers"},
                   {"{a: {message: slow-disk, pattern: x}}", "not both"}});
}

TEST(LogSearch, IsFollowedOnlyByLaterLines) {
  const std::string followers = "s.followedBy(signatures.b).size()";
  EXPECT_EQ(reportOfSignatures("{a: slow-disk, b: ready-to-serve}", followers), "etcd 1");
  EXPECT_EQ(reportOfSignatures("{a: ready-to-serve, b: slow-disk}", followers), "etcd 0");
  EXPECT_EQ(reportOfSignatures("{a: slow-disk, b: slow-request}", followers), "etcd 0");
  EXPECT_EQ(reportOfSignatures("{a: slow-disk, b: disk-full}", followers), "etcd 0");
}

TEST(LogSearch, HasATlsFaultOnlyForTheTlsMessages) {
  EXPECT_TRUE(
      holds(reportOfSignatures("{a: slow-disk}", "s.tlsFault"), "tlsFault needs a signature that is"));
}

}  // namespace
}  // namespace etcdlint::test
