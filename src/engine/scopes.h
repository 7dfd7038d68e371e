#pragma once

#include <map>
#include <string>
#include <vector>

#include "cel/evaluator.h"
#include "model/cluster.h"
#include "model/upgrade/target.h"
#include "rules/rule.h"

// The names that a rule's expressions see, from `cluster` down to a check's variables. A scope caches values
// and refers to a Cluster, so it belongs to the thread that owns that cluster.

namespace etcdlint {

// Provides the names that every expression sees: `cluster`, `now`, `target`, `objects()` and `formatBytes()`.
class GlobalScope : public cel::Scope {
 public:
  GlobalScope(const Cluster& cluster, Time now, const Goal& goal = {});

  std::optional<Value> find(std::string_view name) const override;
  std::optional<Value> call(std::string_view name, const Values& arguments) const override;

  const Cluster& cluster() const { return cluster_; }
  bool isUpgrade() const { return recordIn<Target>(target_)->goal.isUpgrade; }

 private:
  const Cluster& cluster_;
  Value now_;
  Value target_;
  mutable std::map<const Value*, Value> visibleSecrets_;
};

// A scope that adds names to another one, which must outlive it.
class InnerScope : public cel::Scope {
 public:
  std::optional<Value> call(std::string_view name, const Values& arguments) const override {
    return outer_.call(name, arguments);
  }

 protected:
  explicit InnerScope(const cel::Scope& outer) : outer_(outer) {}

  const cel::Scope& outer_;
};

// Provides a rule's `params.NAME` and `signatures.NAME`.
class RuleScope : public InnerScope {
 public:
  RuleScope(const GlobalScope& global, const Rule& rule);
  std::optional<Value> find(std::string_view name) const override;

 private:
  std::map<std::string, Value, std::less<>> values_;
};

// Provides a `variables` block. Each variable is evaluated on first use, so a guard can prevent its failure.
class VariableScope : public InnerScope {
 public:
  VariableScope(const cel::Scope& outer, const NamedExpressions& variables, cel::Budget& budget)
      : InnerScope(outer), variables_(variables), budget_(budget), values_(variables.size()) {}
  std::optional<Value> find(std::string_view name) const override;

 private:
  const NamedExpressions& variables_;
  cel::Budget& budget_;
  mutable std::vector<std::optional<Value>> values_;
};

}  // namespace etcdlint
