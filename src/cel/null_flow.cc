#include "cel/null_flow.h"

#include <algorithm>
#include <iterator>

namespace etcdlint::cel {
namespace {

Paths pathsInBoth(const Paths& a, const Paths& b) {
  Paths both;
  std::ranges::set_intersection(a, b, std::inserter(both, both.end()));
  return both;
}

// Returns the rest of each path that continues `prefix` with a field.
Paths pathsBelow(const Paths& paths, const std::string& prefix) {
  const std::string start = prefix + ".";
  Paths below;
  for (auto path = paths.lower_bound(start); path != paths.end() && path->starts_with(start); ++path)
    below.insert(path->substr(prefix.size()));
  return below;
}

size_t fieldCountOf(const Type& type) {
  return type.guardedFields.size() + (type.element ? fieldCountOf(*type.element) : 0);
}

}  // namespace

size_t Checked::weight() const {
  return ifTrue.guards.size() + ifTrue.used.size() + ifFalse.guards.size() + ifFalse.used.size() +
         ifPresent.size() + nullUses.size() + fieldCountOf(type);
}

void Checked::inherit(const Checked& operand, const Paths& guards) {
  for (const auto& use : operand.nullUses) {
    if (!guards.contains(use.first.first)) nullUses.insert(use);
  }
}

void Checked::dependOn(const Checked& operand) {
  inherit(operand);
  const Paths used = pathsInBoth(operand.ifTrue.used, operand.ifFalse.used);
  addAll(ifTrue.used, used);
  addAll(ifFalse.used, used);
}

void addAll(Paths& into, const Paths& more) { into.insert(more.begin(), more.end()); }

Checked combineConditions(const Checked& left, const Checked& right, bool isOr) {
  // Both sides are needed for one result, and either is enough for the other.
  const auto both = isOr ? &Checked::ifFalse : &Checked::ifTrue;
  const auto either = isOr ? &Checked::ifTrue : &Checked::ifFalse;
  Checked result;
  result.type = typeOfValue(Value::boolean(true));
  result.*both = left.*both;
  addAll((result.*both).guards, (right.*both).guards);
  addAll((result.*both).used, (right.*both).used);
  result.*either = {pathsInBoth((left.*either).guards, (right.*either).guards),
                    pathsInBoth((left.*either).used, (right.*either).used)};
  result.inherit(left, (right.*both).guards);
  result.inherit(right, (left.*both).guards);
  return result;
}

Checked asProof(Checked condition) {
  condition.type = typeOfValue(Value::boolean(true));
  condition.path.clear();
  addAll(condition.ifTrue.guards, condition.ifTrue.used);
  condition.ifTrue.used.clear();
  condition.ifFalse.used.clear();
  std::erase_if(condition.nullUses, [](const auto& use) { return !use.first.second; });
  return condition;
}

Type narrowed(Type type, const std::string& path, const Paths& guards) {
  if (type.nullness == Nullness::Possible && guards.contains(path)) type.nullness = Nullness::Guarded;
  addAll(type.guardedFields, pathsBelow(guards, path));
  return type;
}

void narrowField(Type& field, const Type& owner, const std::string& step) {
  field = narrowed(std::move(field), step, owner.guardedFields);
}

}  // namespace etcdlint::cel
