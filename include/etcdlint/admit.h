#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "etcdlint/check.h"

// Simulates changes to a cluster, and says whether they would be safe. docs/admit.md describes each step.
// Several threads may call `admit` at once, and may share a RuleSet.
namespace etcdlint {

struct Step {
  enum class Kind : uint8_t {
    Apply,
    Delete,
    Drain,
    AddMember,
    AddLearner,
    Promote,
    RemoveMember,
    SetAddress,
    InstallRevision,
    Restore
  };

  Kind kind = Kind::Apply;
  std::string argument;  // Written as on the command line.
};

// Returns the command-line option for a kind of step, such as "--add-member".
constexpr std::string_view optionOf(Step::Kind kind) {
  constexpr std::array<std::string_view, 10> kOptions = {
      "--apply",   "--delete",        "--drain",       "--add-member",       "--add-learner",
      "--promote", "--remove-member", "--set-address", "--install-revision", "--restore"};
  return kOptions.at(static_cast<size_t>(kind));
}

struct AdmitOptions {
  std::vector<Step> steps;
  std::optional<int64_t> maxAgeSeconds = {};  // Without a limit, old evidence gives only a notice.
  Severity blocksFrom = Severity::Error;
};

// Simulates the steps, and changes no file and no cluster. It uses the current time unless `input.now` is
// set. The report always has an answer. Its rule results and node table describe the state after the last
// step.
Report admit(const RuleSet& rules, const Input& input, const AdmitOptions& options);

}  // namespace etcdlint
