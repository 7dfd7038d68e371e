#include "cel/evaluator.h"

#include <fmt/core.h>

#include "cel/functions.h"
#include "cel/obstacles.h"

namespace etcdlint::cel {
namespace {

// Runs a macro over the items of a list or a map.
class Loop {
 public:
  Loop(const Expr& macro, Value range, const Scope& scope, Budget& budget)
      : macro_(macro), range_(std::move(range)), scope_(scope), budget_(budget) {}

  // Looks for an item whose body has the value `witness`: true for `exists`, and false for `all`.
  Value seek(bool witness) {
    for (size_t i = 0; i < size(); ++i) {
      const Value holds = at(i, body(), evaluateNonNull);
      if (!obstacles_.addCondition(holds) && holds.isTrue() == witness) return Value::boolean(witness);
    }
    obstacles_.addGap(range_.missing());
    return obstacles_.resultOr(Value::boolean(!witness));
  }

  Value existsOne() {
    int count = 0;
    for (size_t i = 0; i < size(); ++i) {
      const Value holds = at(i, body(), evaluateNonNull);
      if (!obstacles_.addCondition(holds) && holds.isTrue()) ++count;
    }
    if (count < 2) obstacles_.addGap(range_.missing());
    return obstacles_.resultOr(Value::boolean(count == 1));
  }

  Value filter() {
    Values kept;
    for (size_t i = 0; i < size(); ++i) {
      if (passes(i, body())) kept.push_back(element(i));
    }
    return obstacles_.resultOr(Value::list(std::move(kept), range_.missing()).at(range_.span()));
  }

  Value toList() {
    Values items;
    for (Entry& entry : transform()) items.push_back(std::move(entry.second));
    return obstacles_.resultOr(Value::list(std::move(items), range_.missing()));
  }

  Value toMap() {
    Entries entries = transform();
    obstacles_.addGap(range_.missing());
    return obstacles_.resultOr(Value::map(std::move(entries)));
  }

  Value mergeMaps() {
    Entries merged;
    for (const auto& [key, map] : transform()) {
      if (!map.is(Kind::Map)) obstacles_.add(Value::error("expected a map, found " + map.typeName()));
      budget_.spend(map.entries().size());
      merged.insert(merged.end(), map.entries().begin(), map.entries().end());
    }
    obstacles_.addGap(range_.missing());
    return obstacles_.resultOr(checkedMap(std::move(merged)));
  }

  Value sortBy() {
    const Value keys = toList();
    obstacles_.addGap(range_.missing());
    if (!range_.is(Kind::List)) return Value::error("sortBy() needs a list");
    return obstacles_ ? obstacles_.result() : sortedBy(range_.items(), keys.items());
  }

 private:
  bool isMap() const { return range_.is(Kind::Map); }
  size_t size() const { return isMap() ? range_.entries().size() : range_.items().size(); }
  const Expr& body() const { return macro_.operands.back(); }
  Value key(size_t i) const {
    return isMap() ? range_.entries()[i].first : Value::integer(static_cast<int64_t>(i));
  }
  const Value& value(size_t i) const { return isMap() ? range_.entries()[i].second : range_.items()[i]; }
  Value element(size_t i) const { return isMap() ? key(i) : value(i); }

  Value at(size_t i, const Expr& expr, decltype(&evaluate) evaluator = evaluate) const {
    const std::vector<std::string>& names = macro_.variables;
    const Binding first(scope_, names.front(), names.size() == 1 ? element(i) : key(i));
    if (names.size() == 1) return evaluator(expr, first, budget_);
    return evaluator(expr, Binding(first, names.back(), value(i)), budget_);
  }

  bool passes(size_t i, const Expr& condition) {
    const Value holds = at(i, condition, evaluateNonNull);
    return !obstacles_.addCondition(holds) && holds.isTrue();
  }

  // Returns each key with the body's value. If the macro has a filter, only the items that pass it are
  // included.
  Entries transform() {
    Entries results;
    for (size_t i = 0; i < size(); ++i) {
      if (macro_.operands.size() > 2 && !passes(i, macro_.operands[1])) continue;
      Value result = at(i, body());
      if (!obstacles_.add(result)) results.emplace_back(key(i), std::move(result));
    }
    return results;
  }

  const Expr& macro_;
  Value range_;
  const Scope& scope_;
  Budget& budget_;
  Obstacles obstacles_;
};

Value mapOptional(const Expr& macro, const Value& optional, const Scope& scope, Budget& budget) {
  if (!optional.is(Kind::Optional)) {
    return Value::error(fmt::format("{}() needs an optional, found {}", macro.name, optional.typeName()));
  }
  if (optional.items().empty()) return optional;
  const Value result =
      evaluate(macro.operands[1], Binding(scope, macro.variables[0], optional.items()[0]), budget);
  return macro.name == "optFlatMap" || Obstacles().add(result) ? result : Value::some(result);
}

}  // namespace

Value evaluateMacro(const Expr& macro, const Scope& scope, Budget& budget) {
  const std::string& name = macro.name;
  if (name == "bind") {
    const Binding binding(scope, macro.variables[0], evaluate(macro.operands[0], scope, budget));
    return evaluate(macro.operands[1], binding, budget);
  }
  Value range = evaluateNonNull(macro.operands[0], scope, budget);
  if (Obstacles().add(range)) return range;
  if (name == "optMap" || name == "optFlatMap") return mapOptional(macro, range, scope, budget);
  if (!range.is(Kind::List) && !range.is(Kind::Map)) {
    return Value::error(fmt::format("{}() needs a list or a map, found {}", name, range.typeName()));
  }
  Loop loop(macro, std::move(range), scope, budget);
  if (name == "all" || name == "exists") return loop.seek(name == "exists");
  if (name == "filter") return loop.filter();
  if (name == "map" || name == "transformList") return loop.toList();
  if (name == "transformMap") return loop.toMap();
  if (name == "transformMapEntry") return loop.mergeMaps();
  return name == "sortBy" ? loop.sortBy() : loop.existsOne();
}

}  // namespace etcdlint::cel
