#include "support/support.h"

#include <re2/re2.h>

#include "base/strings.h"
#include "distribution/evidence_kinds.h"
#include "engine/run.h"
#include "engine/scopes.h"
#include "evidence/overlay.h"
#include "rules/expression.h"
#include "rules/rule_reader.h"
#include "ruletest/test_input.h"
#include "scan/gather.h"
#include "source/walk.h"
#include "value/print.h"

namespace etcdlint::test {
namespace {

Report checkWith(const LoadedRules& rules, const MemoryFiles& files) {
  return runRules(rules, gather(files, inputPlanOf(rules.rules)), {{"input"}, std::nullopt});
}

}  // namespace

void expectEach(const std::function<std::string(const std::string&)>& function, const Cases& cases) {
  for (const auto& [input, expected] : cases) EXPECT_EQ(function(input), expected) << "for: " << input;
}

void expectEachHolds(const std::function<std::string(const std::string&)>& function, const Cases& cases) {
  for (const auto& [input, part] : cases)
    EXPECT_TRUE(holds(function(input), part)) << "for: " << input.substr(0, 400);
}

testing::AssertionResult holds(std::string_view text, std::string_view part) {
  if (contains(text, part)) return testing::AssertionSuccess() << "'" << part << "' is in:\n" << text;
  return testing::AssertionFailure() << "'" << part << "' is not in:\n" << text;
}

Strings captures(const std::string& text, const std::string& pattern) {
  const RE2 compiled(pattern);
  Strings found;
  re2::StringPiece rest(text);
  for (std::string group; RE2::FindAndConsume(&rest, compiled, &group);) found.push_back(group);
  return found;
}

std::string compact(const Value& value) {
  static const RE2 layout(R"(\n *)");
  std::string json = toJson(value, Secrets::Kept, namesOfEvidence);
  RE2::GlobalReplace(&json, layout, "");
  return replaceAll(json, "\": ", "\":");
}

std::string placeOf(const Value& value) {
  const Position position = Text::locate(value.span());
  return std::to_string(position.line) + ":" + std::to_string(position.column) + " " +
         std::string(position.span.bytes());
}

std::string describeAll(const Problems& problems) {
  std::string text;
  for (const Problem& problem : problems) text += describe(problem) + "\n";
  return text;
}

std::string evaluateOn(const MemoryFiles& files, const std::string& expression) {
  InputPlan inputPlan;
  try {
    const Expression parsed =
        ExpressionReader(inputPlan.collections).read(spanOf(Text::file("expression", expression)));
    const Overlay overlay(gather(files, inputPlan));
    const Cluster cluster(overlay);
    const GlobalScope scope(cluster, referenceTimeOf(cluster, std::nullopt).time);
    cel::Budget budget;
    const Value value = cel::evaluate(parsed.tree.get(), scope, budget);
    if (!overlay.problems().empty()) return "error: " + describeAll(overlay.problems());
    return value.isError() ? "error: " + value.str() : compact(value);
  } catch (const SyntaxError& error) {
    return "error: " + describe(problemAt(error));
  } catch (const cel::CostExceeded&) {
    return "error: too costly";
  }
}

void expectValues(const MemoryFiles& files, const Cases& cases) {
  expectEach([&files](const std::string& expression) { return evaluateOn(files, expression); }, cases);
}

MemoryFiles edited(MemoryFiles files, const std::string& glob, std::string_view from, std::string_view to) {
  const MemoryFiles before = files;
  for (auto& [path, bytes] : files) {
    if (matchesGlob(glob, path)) bytes = replaceAll(bytes, from, to);
  }
  EXPECT_TRUE(files != before) << "'" << from << "' is not in " << glob;
  return files;
}

MemoryFiles without(MemoryFiles files, const std::string& glob) {
  EXPECT_GT(std::erase_if(files, [&glob](const auto& file) { return matchesGlob(glob, file.first); }), 0U);
  return files;
}

Report checkFiles(const MemoryFiles& files) {
  static const LoadedRules builtIn = loadRules({});
  return checkWith(builtIn, files);
}

Report checkFiles(const MemoryFiles& files, const std::string& rules) {
  LoadedRules loaded;
  loaded.rules = readRules(Text::file("rule.yaml", rules), loaded.problems);
  return checkWith(loaded, files);
}

Strings findingsOf(const Report& report) {
  Strings lines;
  for (const Finding& finding : report.findings) lines.push_back(finding.rule + " " + finding.subject);
  return lines;
}

Strings causesOf(const Report& report) {
  Report causes;
  std::ranges::copy_if(report.findings, std::back_inserter(causes.findings),
                       [](const Finding& finding) { return finding.causedBy.empty(); });
  return findingsOf(causes);
}

std::string statusOf(const Report& report, const std::string& id) {
  const auto found = std::ranges::find(report.rules, id, &RuleResult::id);
  return found == report.rules.end() ? "absent" : std::string(nameOf(found->status));
}

const RuleSet& builtInRules() {
  static const RuleSet rules = RuleSet::load();
  return rules;
}

MemoryFiles kubeadmMembers() {
  MemoryFiles files;
  for (auto [path, bytes] : builtInFixture("healthy")) {
    for (int i = 2; i >= 0; --i) {
      bytes = replaceAll(bytes, "10.0.0.1" + std::to_string(i), "10.0.0.1" + std::to_string(i + 1));
      bytes = replaceAll(bytes, "master-" + std::to_string(i), "cp-" + std::to_string(i + 1));
    }
    if (path.starts_with("etcd_info/")) files[path] = replaceAll(bytes, "3.5.32", "3.6.12");
  }
  return files;
}

}  // namespace etcdlint::test
