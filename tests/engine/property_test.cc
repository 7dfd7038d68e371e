#include "support/property.h"
#include "base/strings.h"
#include "read/document/decode.h"
#include "read/document/documents.h"
#include "ruletest/test_input.h"
#include "source/walk.h"
#include "support/support.h"
#include "value/print.h"

namespace etcdlint::test {
namespace {

MemoryFiles anyIncident() {
  const Strings names = {"missing-variables", "address-changed", "learner-endpoint", "restore-split",
                         "storage-migration"};
  return builtInFixture(names[below(names.size())]);
}

// Returns the findings and statuses of a report, without their locations.
Strings substanceOf(const Report& report) {
  Strings lines;
  for (const Finding& f : report.findings)
    lines.push_back(join(
        {f.rule, std::string(nameOf(f.severity)), f.subject, f.fingerprint, join(f.causedBy, ",")}, " "));
  for (const RuleResult& rule : report.rules)
    lines.push_back(rule.id + " " + std::string(nameOf(rule.status)));
  lines.emplace_back(report.isComplete() ? "complete" : "incomplete");
  return lines;
}

Report checkPaths(const Strings& paths) { return check(builtInRules(), {paths, kSoonAfterCapture}); }

Strings shuffledNames(const MemoryFiles& files) {
  Strings names;
  for (const auto& [name, bytes] : files) names.push_back(name);
  for (size_t i = names.size(); i > 1; --i) std::swap(names[i - 1], names[below(i)]);
  return names;
}

std::string& anyFileOf(MemoryFiles& files) {
  return std::next(files.begin(), static_cast<ptrdiff_t>(below(files.size())))->second;
}

TEST(Property, RemovingFilesFromAHealthyClusterGivesNoFinding) {
  expectProperty(25, [] {
    MemoryFiles files = builtInFixture(
        Strings{"healthy", "healthy-ipv6", "healthy-dual-stack", "healthy-single-node"}[below(4)]);
    // A node's file is the only record of that node, so its absence is a fault.
    std::erase_if(files, [](const auto& file) { return !contains(file.first, "/nodes/") && below(3) == 0; });
    const Report report = checkFiles(files);
    RC_ASSERT(exitCode(report, Severity::Warning) != 1);
  });
}

TEST(Property, RemovingFilesFromHealthyNodesGivesOnlyMissingFileErrors) {
  expectProperty(25, [] {
    MemoryFiles files = builtInFixture(below(2) == 0 ? "kubeadm" : "openshift-nodes");
    const size_t odds = 2 + below(8);
    Strings taken;
    std::erase_if(
        files, [&](const auto& file) { return below(odds) == 0 && !taken.emplace_back(file.first).empty(); });
    for (const Finding& finding : checkFiles(files).findings) {
      const bool isOfAbsence = finding.rule == "manifest-file-missing" ||
                               (finding.rule == "manifest-duplicate" && finding.check == "absent");
      const bool hasLostFile = std::ranges::any_of(
          taken, [&](const std::string& path) { return path.starts_with(finding.node + "/"); });
      if (finding.severity == Severity::Error) RC_ASSERT(isOfAbsence && hasLostFile);
    }
  });
}

TEST(Property, AnArchiveInAnyOrderGivesWhatTheFolderGives) {
  expectProperty(12, [] {
    const MemoryFiles files = anyIncident();
    const Scratch scratch;
    scratch.write("top", files);
    scratch.write("order", join(shuffledNames(files), "\n"));
    RC_ASSERT(scratch
                  .run(below(2) == 0 ? "tar czf packed -C top -T order"
                                     : "cd top; zip -q - -@ <../order >../packed")
                  .code == 0);
    RC_ASSERT(substanceOf(checkPaths({scratch.path("packed")})) ==
              substanceOf(checkPaths({scratch.path("top")})));
  });
}

TEST(Property, TheOrderOfPathsNeverChangesTheFindings) {
  expectProperty(10, [] {
    const MemoryFiles files = anyIncident();
    const Scratch scratch;
    scratch.write("top", files);
    // A dump is passed as separate files, and a node tree as one folder.
    MemoryFiles paths;
    for (const auto& [name, bytes] : files)
      paths[scratch.path("top/" + (files.contains("timestamp") ? name : name.substr(0, name.find('/'))))];
    RC_ASSERT(substanceOf(checkPaths(shuffledNames(paths))) == substanceOf(checkPaths(shuffledNames(paths))));
  });
}

TEST(Property, HowFilesWereSavedNeverChangesTheFindings) {
  expectProperty(10, [] {
    MemoryFiles files = anyIncident();
    const Strings expected = substanceOf(checkFiles(files));
    for (auto& [path, bytes] : files) {
      Problems problems;
      if (path.ends_with(".yaml") && below(3) == 0)
        bytes = toJson(readEmbedded(decodeText(path, bytes), problems));
      if (below(3) == 0) bytes = replaceAll(bytes, "\n", "\r\n");
      if (below(3) == 0) bytes.insert(0, "\xEF\xBB\xBF");
    }
    RC_ASSERT(substanceOf(checkFiles(files)) == expected);
  });
}

TEST(Property, DamageNeverBreaksARuleOrPointsOutsideAFile) {
  expectProperty(40, [] {
    MemoryFiles files = anyIncident();
    std::string& bytes = anyFileOf(files);
    bytes.replace(below(bytes.size() + 1), below(40), Strings{"", "\n", "[", "\"", "0", "$("}[below(6)]);
    const Report report = checkFiles(files);
    for (const Problem& problem : report.problems) RC_ASSERT(!problem.file.starts_with("<built-in>"));
    for (const Finding& finding : report.findings) {
      for (const Location& location : finding.locations) {
        const std::vector<std::string_view> lines = split(files.at(location.file), '\n');
        RC_ASSERT(location.column >= 1);
        RC_ASSERT(std::cmp_less_equal(location.column, lines.at(location.line - 1).size() + 1));
      }
    }
  });
}

}  // namespace
}  // namespace etcdlint::test
