#include "etcdlint/check.h"

#include "engine/run.h"
#include "model/gather.h"

namespace etcdlint {

RuleSet RuleSet::load(const RuleOptions& options) {
  RuleSet rules;
  rules.loaded_ = std::make_shared<LoadedRules>(loadRules(options));
  return rules;
}

const Problems& RuleSet::problems() const { return loaded_->problems; }

Report check(const RuleSet& rules, const Input& input) {
  Evidence evidence;
  gather(input.paths, needsOf(rules.loaded().rules), {input.now, input.onFile}, evidence);
  return runRules(rules.loaded(), evidence, input);
}

std::optional<int64_t> parseTime(std::string_view text) {
  const auto time = parseTimeOrDate(text);
  return time ? std::optional(time->seconds) : std::nullopt;
}

}  // namespace etcdlint
