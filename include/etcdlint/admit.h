#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "etcdlint/check.h"

namespace etcdlint {

// Would this change be safe? docs/admit.md says what each step is taken to do.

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
  std::string argument;  // As on the command line.
};

// "--add-member"
constexpr std::string_view optionOf(Step::Kind kind) {
  constexpr std::array<std::string_view, 10> kOptions = {
      "--apply",   "--delete",        "--drain",       "--add-member",       "--add-learner",
      "--promote", "--remove-member", "--set-address", "--install-revision", "--restore"};
  return kOptions.at(static_cast<size_t>(kind));
}

struct AdmitOptions {
  std::vector<Step> steps;
  std::optional<int64_t> maxAgeSeconds = {};  // Without a limit, old evidence is only a notice.
  Severity blocksFrom = Severity::Error;
};

// Judges at the present, unless the input gives a time. It changes no file and no cluster. The report always
// has an answer; its rules and node table are those after the last step.
Report admit(const RuleSet& rules, const Input& input, const AdmitOptions& options);

}  // namespace etcdlint
