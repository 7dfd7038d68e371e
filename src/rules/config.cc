#include "rules/config.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/strings.h"
#include "distribution/distribution.h"
#include "rules/settings_file.h"

namespace etcdlint {
namespace {

// Sets the severity of each rule or check that matches `pattern`, which is a glob on RULE or on RULE/CHECK.
void setSeverity(const Value& pattern, Severity severity, RulesById& rules) {
  bool isMatched = false;
  for (auto& [id, rule] : rules) {
    const bool isWhole = matchesGlob(pattern.str(), id);
    if (isWhole) rule.severity = severity;
    for (Check& check : rule.checks) {
      const bool isNamed = contains(pattern.str(), "/") && matchesGlob(pattern.str(), id + "/" + check.name);
      if (!isWhole && !isNamed) continue;
      isMatched = true;
      check.severity = severity;
      check.gateSeverity.reset();
      if (check.transientSeverity > severity) check.transientSeverity = severity;
    }
  }
  if (!isMatched) {
    throw SyntaxError{pattern.span(), fmt::format("'{}' matches no rule or check{}", pattern.str(),
                                                  didYouMean(pattern.str(), idsOf(rules)))};
  }
}

void setParams(const Value& id, const Value& values, RulesById& rules) {
  const auto rule = rules.find(id.str());
  if (rule == rules.end())
    throw SyntaxError{id.span(),
                      fmt::format("there is no rule '{}'{}", id.str(), didYouMean(id.str(), idsOf(rules)))};
  Entries params = rule->second.params.entries();
  if (params.empty()) throw SyntaxError{id.span(), id.str() + " has no params"};
  std::vector<std::string> names;
  for (const auto& [name, value] : params) names.push_back(name.str());
  const StrictMap given(values, "the params", names);
  for (auto& [name, value] : params) {
    if (!given.has(name.str())) continue;
    Value own = given.required(name.str());
    if (value.is(Kind::Double) && own.isNumber()) own = Value::real(own.asDouble());
    if (own.kind() != value.kind())
      throw SyntaxError{own.span(), fmt::format("'{}' must be of type {}", name.str(), value.typeName())};
    value = own;
  }
  rule->second.params = Value::map(std::move(params));
}

}  // namespace

Config readConfig(const std::string& path, Problems& problems) {
  Config config;
  const auto file = openSettingsFile(
      path, "a configuration", kConfigFormatVersion,
      {"rules", "select", "ignore", "require", "severities", "params", "waivers", "distribution"}, problems);
  if (!file) return config;
  readOrReport(problems, [&] {
    for (const Value& folder : file->texts("rules"))
      config.folders.push_back((std::filesystem::path(path).parent_path() / folder.str()).string());
  });
  readOrReport(problems, [&] {
    const std::string id = lowerAscii(file->text("distribution"));
    if (file->has("distribution") && findDistributionById(id) == nullptr)
      throw SyntaxError{file->required("distribution").span(), unknownDistributionText(id)};
    config.distribution = id;
  });
  readOrReport(problems, [&] { config.select = file->texts("select"); });
  readOrReport(problems, [&] { config.ignore = file->texts("ignore"); });
  readOrReport(problems, [&] { config.require = file->texts("require"); });
  readOrReport(problems, [&] { config.params = file->entries("params"); });
  readOrReport(problems, [&] {
    for (const auto& [pattern, name] : file->entries("severities")) {
      const StrictMap entry(Value::map({{pattern, name}}).at(pattern.span()), "this entry", {pattern.str()});
      if (name.isNull()) throw SyntaxError{pattern.span(), "this entry needs error, warning or note"};
      config.severities.emplace_back(pattern, *entry.severity(pattern.str()));
    }
  });
  readOrReport(problems, [&] {
    for (const Value& waiver : file->list("waivers"))
      readOrReport(problems, [&] { config.waivers.push_back(readWaiver(waiver)); });
  });
  return config;
}

void adjustRules(const Config& config, RulesById& rules, Problems& problems) {
  for (const auto& entry : config.severities)
    readOrReport(problems, [&] { setSeverity(entry.first, entry.second, rules); });
  for (const Entry& entry : config.params)
    readOrReport(problems, [&] { setParams(entry.first, entry.second, rules); });
}

}  // namespace etcdlint
