#include "loading.h"

#include <filesystem>

namespace etcdlint::cli {

RuleSet loadRules(const Options& options) {
  const std::string defaultConfig = kDefaultConfig;
  RuleOptions rules = options.rules;
  std::error_code ignored;
  if (!rules.config.empty() || !options.usesConfig ||
      !exists(std::filesystem::symlink_status(defaultConfig, ignored)))
    return RuleSet::load(rules);
  if (isPartOfInput(defaultConfig, options.input)) {
    return RuleSet::load(rules, {{defaultConfig, 0, 0,
                                  "is part of the input, so it is not used; to use it, give --config " +
                                      defaultConfig + "; to ignore it, give --no-config"}});
  }
  rules.config = defaultConfig;
  return RuleSet::load(rules);
}

Input loadInput(const RuleSet& rules, const Options& options) {
  Input input = options.input;
  if (options.isLive) input.capture = std::make_shared<Capture>(capture(rules, options.live));
  return input;
}

}  // namespace etcdlint::cli
