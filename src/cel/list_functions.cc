#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "cel/functions.h"
#include "value/compare.h"

namespace etcdlint::cel {
namespace {

bool isBefore(const Value& a, const Value& b) {
  return std::is_lt(order(a, b).value_or(std::partial_ordering::unordered));
}

bool haveOrder(const Values& values) {
  return std::ranges::all_of(values, [&](const Value& value) {
    return order(values.front(), value).value_or(std::partial_ordering::unordered) !=
           std::partial_ordering::unordered;
  });
}

Value noOrder() { return Value::error("the list's items cannot be ordered"); }

Value extreme(const Values& items, bool largest) {
  if (items.empty()) return Value::error("the list is empty");
  if (!haveOrder(items)) return noOrder();
  return largest ? *std::ranges::max_element(items, isBefore) : *std::ranges::min_element(items, isBefore);
}

Value sum(const Arguments& a) {
  const Values& items = a[0].items();
  Value total = items.empty() ? Value::integer(0) : items.front();
  if (!total.isNumber() && !total.is(Kind::Duration)) return Value::error("sum() needs numbers or durations");
  for (size_t i = 1; i < items.size() && !total.isError(); ++i) {
    total = call("+", *findFunction("+"), false, {{total, items[i]}, a.budget});
  }
  return total;
}

Value indexOf(const Arguments& a, bool last) {
  int64_t found = -1;
  for (size_t i = 0; i < a[0].items().size() && (last || found < 0); ++i) {
    if (isSame(a[0].items()[i], a[1])) found = static_cast<int64_t>(i);
  }
  return Value::integer(found);
}

bool holds(const Values& items, const Value& item, Budget& budget) {
  return std::ranges::any_of(items, [&](const Value& candidate) {
    budget.spendOnWhole(item);
    return isSame(candidate, item);
  });
}

Value distinct(const Arguments& a) {
  Values kept;
  Missing missing = a[0].missing();
  for (const Value& item : a[0].items()) {
    if (item.isUnknown()) return item;
    if (!holds(kept, item, a.budget)) kept.push_back(item);
  }
  return Value::list(std::move(kept), std::move(missing));
}

void flattenInto(Values& flat, const Values& items, int64_t depth) {
  for (const Value& item : items) {
    if (depth > 0 && item.is(Kind::List)) {
      flattenInto(flat, item.items(), depth - 1);
    } else {
      flat.push_back(item);
    }
  }
}

Value flatten(const Arguments& a) {
  const int64_t depth = a.size() > 1 ? a[1].asInt() : 1;
  if (depth < 0) return Value::error("the depth is negative");
  Values flat;
  flattenInto(flat, a[0].items(), depth);
  return Value::list(std::move(flat));
}

Value slice(const Arguments& a) {
  const Values& items = a[0].items();
  const int64_t begin = a[1].asInt();
  const int64_t end = a[2].asInt();
  if (begin < 0 || end < begin || end > std::ssize(items)) return Value::error("the index is out of range");
  return Value::list(Values(items.begin() + begin, items.begin() + end));
}

Value range(const Arguments& a) {
  a.budget.spend(a[0].asUint());
  Values numbers;
  for (int64_t i = 0; i < a[0].asInt(); ++i) numbers.push_back(Value::integer(i));
  return Value::list(std::move(numbers));
}

// Returns whether a list, map or string is empty. One item decides it, even in a partial list.
Value isEmpty(const Arguments& a) {
  if (a[0].isPartial() && a[0].items().empty()) return Value::unknown(a[0].missing());
  return Value::boolean(a[0].items().empty() && a[0].entries().empty() && a[0].str().empty());
}

bool holdsAll(const Value& set, const Value& subset, Budget& budget) {
  return std::ranges::all_of(subset.items(),
                             [&](const Value& item) { return holds(set.items(), item, budget); });
}

void addSetFunctions(Library& library) {
  library.add("sets.contains(list<E>, list<E>) -> bool",
              [](const Arguments& a) { return Value::boolean(holdsAll(a[0], a[1], a.budget)); });
  library.add("sets.equivalent(list<E>, list<E>) -> bool", [](const Arguments& a) {
    return Value::boolean(holdsAll(a[0], a[1], a.budget) && holdsAll(a[1], a[0], a.budget));
  });
  library.add("sets.intersects(list<E>, list<E>) -> bool", [](const Arguments& a) {
    return Value::boolean(std::ranges::any_of(
        a[1].items(), [&](const Value& item) { return holds(a[0].items(), item, a.budget); }));
  });
}

}  // namespace

Value sortedBy(const Values& items, const Values& keys) {
  if (!haveOrder(keys)) return noOrder();
  std::vector<size_t> indexes(items.size());
  std::iota(indexes.begin(), indexes.end(), 0);
  std::ranges::stable_sort(indexes, [&](size_t a, size_t b) { return isBefore(keys[a], keys[b]); });
  Values sorted;
  for (const size_t index : indexes) sorted.push_back(items[index]);
  return Value::list(std::move(sorted));
}

void addListFunctions(Library& library) {
  library.add("<list<O>>.isSorted() -> bool", [](const Arguments& a) {
    return haveOrder(a[0].items()) ? Value::boolean(std::ranges::is_sorted(a[0].items(), isBefore))
                                   : noOrder();
  });
  library.add("<list<O>>.sort() -> list<O>",
              [](const Arguments& a) { return sortedBy(a[0].items(), a[0].items()); });
  library.add("<list<O>>.min() -> O", [](const Arguments& a) { return extreme(a[0].items(), false); });
  library.add("<list<O>>.max() -> O", [](const Arguments& a) { return extreme(a[0].items(), true); });
  for (const char* type : {"int", "uint", "double", "duration"})
    library.add(fmt::format("<list<{0}>>.sum() -> {0}", type), sum);
  library.add("<list<E>>.indexOf(E) -> int", [](const Arguments& a) { return indexOf(a, false); });
  library.add("<list<E>>.lastIndexOf(E) -> int", [](const Arguments& a) { return indexOf(a, true); });
  library.add("<list<T>>.distinct() -> list<T>", distinct, Lists::AsIs);
  library.add("<list<list<T>>>.flatten() -> list<T>", flatten);
  library.add("<list>.flatten() -> list", flatten);
  library.add("<list>.flatten(int) -> list", flatten);
  library.add("<list<T>>.slice(int, int) -> list<T>", slice);
  library.add("<list<T>>.reverse() -> list<T>", [](const Arguments& a) {
    return Value::list(Values(a[0].items().rbegin(), a[0].items().rend()));
  });
  for (const std::string type : {"list", "map", "string"})
    library.add("<" + type + ">.isEmpty() -> bool", isEmpty, Lists::AsIs);
  library.add("lists.range(int) -> list<int>", range);
  addSetFunctions(library);
}

}  // namespace etcdlint::cel
