#pragma once

#include <optional>
#include <vector>

#include "cel/functions.h"
#include "cel/type.h"

// Matches the static types of a call's arguments against the signatures of a function. This is a pure
// function, and may be called from any thread.

namespace etcdlint::cel {

struct Resolution {
  Type result;
  std::vector<bool> acceptsNull;  // For each argument.
};

// Returns the type of the call, or nothing if no overload accepts the arguments. If `dyn` arguments leave
// several overloads possible, the result covers all of them. It ignores whether an argument may be null.
std::optional<Resolution> resolve(const Function& function, bool isMember,
                                  const std::vector<Type>& arguments);

}  // namespace etcdlint::cel
