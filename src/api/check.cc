#include "etcdlint/check.h"

#include <filesystem>
#include "api/gathering.h"
#include "api/masking.h"
#include "engine/run.h"
#include "scan/gather.h"
#include "source/path.h"

namespace etcdlint {

RuleSet RuleSet::load(const RuleOptions& options, const Problems& problems) {
  auto loaded = std::make_shared<LoadedRules>(loadRules(options));
  loaded->problems.insert(loaded->problems.begin(), problems.begin(), problems.end());
  RuleSet rules;
  rules.loaded_ = std::move(loaded);
  return rules;
}

const Problems& RuleSet::problems() const { return loaded_->problems; }

const std::vector<Notice>& RuleSet::notices() const { return loaded_->notices; }

Report check(const RuleSet& rules, const Input& input) {
  const SharedState state = gatherInput(input, rules);
  Report report = masked(runRules(rules.loaded(), state, input));
  if (input.onReport) input.onReport(report);
  return report;
}

bool isPartOfInput(const std::string& file, const Input& input) {
  std::error_code ignored;
  const std::filesystem::path whole = std::filesystem::absolute(file, ignored);
  // A symbolic link inside the input is part of the input, whatever its target is.
  const std::string place =
      (std::filesystem::canonical(whole.parent_path(), ignored) / whole.filename()).string();
  const bool isTopOfDump = std::ranges::any_of(
      std::array{"timestamp", "etcd_info", "cluster-scoped-resources", "cluster-resources", "sos_commands"},
      [&](const char* mark) { return exists(whole.parent_path() / mark, ignored); });
  return std::ranges::any_of(input.paths, [&](const std::string& argument) {
    const std::string top = std::filesystem::canonical(nodeAndPath(argument).second, ignored).string();
    return top.size() > 1 && (isWithin(place, top) || (isTopOfDump && isWithin(top, parentOf(place))));
  });
}

bool isBaselineFile(const std::string& file) {
  Problems problems;
  readBaseline(file, problems);
  return problems.empty();
}

std::optional<int64_t> parseTime(std::string_view text) {
  const auto time = parseTimeOrDate(text);
  return time ? std::optional(time->seconds) : std::nullopt;
}

}  // namespace etcdlint
