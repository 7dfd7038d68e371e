#include "support/property.h"
#include "engine/test_input.h"
#include "read/decode.h"
#include "read/documents.h"
#include "support/support.h"
#include "value/print.h"
#include "value/strings.h"

namespace etcdlint::test {
namespace {

MemoryFiles anyIncident() {
  return builtInFixture(Strings{"missing-variables", "address-changed", "learner-endpoint"}[below(3)]);
}

std::string& anyFileOf(MemoryFiles& files) {
  return std::next(files.begin(), static_cast<ptrdiff_t>(below(files.size())))->second;
}

TEST(Property, TakingFilesFromAHealthyClusterNeverAccusesIt) {
  expectProperty(25, [] {
    MemoryFiles files = builtInFixture("healthy");
    // A node's file is the only record of that node, so its absence is a fault.
    std::erase_if(files, [](const auto& file) { return !contains(file.first, "/nodes/") && below(3) == 0; });
    const Report report = checkFiles(files);
    RC_ASSERT(exitCode(report, Severity::Warning) != 1);
  });
}

TEST(Property, HowFilesWereSavedNeverChangesTheFindings) {
  expectProperty(10, [] {
    MemoryFiles files = anyIncident();
    const Strings expected = findingsOf(checkFiles(files));
    for (auto& [path, bytes] : files) {
      Problems problems;
      if (path.ends_with(".yaml") && below(3) == 0)
        bytes = toJson(readEmbedded(decodeText(path, bytes), problems));
      if (below(3) == 0) bytes = replaceAll(bytes, "\n", "\r\n");
      if (below(3) == 0) bytes.insert(0, "\xEF\xBB\xBF");
    }
    RC_ASSERT(findingsOf(checkFiles(files)) == expected);
  });
}

TEST(Property, DamageNeverBreaksARuleOrPointsOutsideAFile) {
  expectProperty(40, [] {
    MemoryFiles files = anyIncident();
    std::string& bytes = anyFileOf(files);
    bytes.replace(below(bytes.size()), below(40), Strings{"", "\n", "[", "\"", "0", "$("}[below(6)]);
    const Report report = checkFiles(files);
    for (const Problem& problem : report.problems) RC_ASSERT(!problem.file.starts_with("<built-in>"));
    for (const Finding& finding : report.findings) {
      for (const Location& location : finding.locations) {
        const std::vector<std::string_view> lines = split(files.at(location.file), '\n');
        RC_ASSERT(std::cmp_less_equal(location.column, lines.at(location.line - 1).size() + 1));
      }
    }
  });
}

}  // namespace
}  // namespace etcdlint::test
