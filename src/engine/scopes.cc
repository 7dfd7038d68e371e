#include "engine/scopes.h"

#include "base/strings.h"
#include "distribution/missing.h"
#include "model/logs/log_search.h"
#include "read/document/secret.h"

namespace etcdlint {

GlobalScope::GlobalScope(const Cluster& cluster, Time now, const Goal& goal)
    : cluster_(cluster), now_(Value::timestamp(now)) {
  auto& record = cluster.add<Target>();
  record.goal = goal;
  target_ = record.self();
}

std::optional<Value> GlobalScope::find(std::string_view name) const {
  if (name == "cluster") return Value::record(&cluster_);
  if (name == "now") return now_;
  if (name == "target") return target_;
  return std::nullopt;
}

std::optional<Value> GlobalScope::call(std::string_view name, const Values& arguments) const {
  if (name == "formatBytes") {
    const bool isSize = arguments.size() == 1 && arguments[0].is(Kind::Int);
    return isSize ? Value::string(formatBytes(arguments[0].asInt()))
                  : Value::error("formatBytes() takes one int");
  }
  if (name != "objects") return std::nullopt;
  const auto collection = collectionOf(arguments);
  if (!collection) return Value::error(kObjectsUsage);
  const Value& objects = cluster_.objects(*collection);
  if (collection->kind != "Secret") return objects;
  const auto [visible, isNew] = visibleSecrets_.try_emplace(&objects);
  if (isNew) {
    Values secrets;
    for (const Value& secret : objects.items())
      secrets.push_back(withoutSecretValues(secret, Value::unknown(missing::kSecretValues)));
    visible->second = Value::list(std::move(secrets), objects.missing()).at(objects.span());
  }
  return visible->second;
}

RuleScope::RuleScope(const GlobalScope& global, const Rule& rule) : InnerScope(global) {
  for (const auto& [name, value] : rule.params.entries()) values_["params." + name.str()] = value;
  for (const auto& [name, id] : rule.signatureIds)
    values_["signatures." + name] = findLogSearches(global.cluster(), id);
}

std::optional<Value> RuleScope::find(std::string_view name) const {
  const auto found = values_.find(name);
  return found != values_.end() ? found->second : outer_.find(name);
}

std::optional<Value> VariableScope::find(std::string_view name) const {
  constexpr std::string_view kPrefix = "variables.";
  const std::string_view bare = name.starts_with(kPrefix) ? name.substr(kPrefix.size()) : name;
  for (size_t i = 0; i < variables_.size(); ++i) {
    if (variables_[i].name != bare) continue;
    if (!values_[i]) {
      // This placeholder is seen during evaluation, so that a variable such as `int: int` cannot recurse.
      values_[i] = Value::error("the variable refers to itself");
      values_[i] = cel::evaluate(variables_[i].expression.tree.get(), *this, budget_);
    }
    return values_[i];
  }
  return outer_.find(name);
}

}  // namespace etcdlint
