#include "loading.h"

#include <filesystem>

namespace etcdlint::cli {

RuleSet loadRules(const Options& options) {
  const std::string usual = kUsualConfig;
  RuleOptions rules = options.rules;
  std::error_code ignored;
  if (!rules.config.empty() || !options.usesConfig ||
      !exists(std::filesystem::symlink_status(usual, ignored)))
    return RuleSet::load(rules);
  if (isPartOfInput(usual, options.input)) {
    return RuleSet::load(rules, {{usual, 0, 0,
                                  "is part of the input, so it is not used; if it is yours, give --config " +
                                      usual + ", and if not, --no-config"}});
  }
  rules.config = usual;
  return RuleSet::load(rules);
}

Input loadInput(const RuleSet& rules, const Options& options) {
  Input input = options.input;
  if (options.isLive) input.capture = std::make_shared<Capture>(capture(rules, options.live));
  return input;
}

}  // namespace etcdlint::cli
