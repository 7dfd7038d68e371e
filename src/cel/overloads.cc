#include "cel/overloads.h"

#include <map>

namespace etcdlint::cel {
namespace {

// Matches one signature, and binds its type variables. Library::add() describes them.
class SignatureMatch {
 public:
  bool accepts(const Type& parameter, const Type& argument) {
    if (isVariable(parameter)) return bind(parameter.name, argument);
    if (parameter.is(Type::kDyn)) return true;
    isCertain_ = isCertain_ && !argument.isOpen();
    if (!argument.isOpen() && !argument.is(Type::kMixed) && argument.name != parameter.name) return false;
    return !parameter.element ||
           accepts(*parameter.element, argument.is(Type::kNothing) ? argument : argument.item());
  }

  Type substitute(const Type& type) const {
    if (type.element) return containerType(type.name, substitute(*type.element));
    if (!isVariable(type)) return type;
    const auto found = bound_.find(type.name);
    return found == bound_.end() ? namedType(Type::kNothing) : found->second;
  }

  // Returns false if the match relied on an argument whose type is not known.
  bool isCertain() const { return isCertain_; }

 private:
  static bool isVariable(const Type& type) { return type.name.size() == 1; }

  bool bind(const std::string& variable, const Type& argument) {
    if (variable == "O" && !isOrdered(argument) && !argument.is(Type::kMixed)) return false;
    const auto [earlier, isNew] = bound_.try_emplace(variable, argument);
    if (isNew) return true;
    if (variable != "T" && !canBeEqual(earlier->second, argument)) return false;
    earlier->second = commonType(earlier->second, argument);
    return true;
  }

  std::map<std::string, Type> bound_;
  bool isCertain_ = true;
};

}  // namespace

std::optional<Resolution> resolve(const Function& function, bool isMember,
                                  const std::vector<Type>& arguments) {
  std::optional<Resolution> resolution;
  for (const Overload& overload : function.overloads) {
    if (overload.isMember != isMember || overload.parameters.size() != arguments.size()) continue;
    SignatureMatch match;
    std::vector<bool> acceptsNull;
    for (const std::string& parameter : overload.parameters) {
      if (!match.accepts(parseType(parameter), arguments[acceptsNull.size()])) break;
      acceptsNull.push_back(parameter == Type::kDyn || parameter == "T" || parameter == "E");
    }
    if (acceptsNull.size() < arguments.size()) continue;
    const Type result = match.substitute(parseType(overload.result));
    resolution = {resolution ? commonType(resolution->result, result) : result, std::move(acceptsNull)};
    if (match.isCertain()) break;
  }
  return resolution;
}

}  // namespace etcdlint::cel
