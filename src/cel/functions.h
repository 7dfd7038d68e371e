#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "cel/budget.h"
#include "value/value.h"

// The library of CEL functions and operators, each declared once with its signature. The library is built on
// first use and does not change afterwards, so threads may share it.

namespace etcdlint::cel {

// The arguments of one call, the receiver first. They match the overload's signature.
struct Arguments {
  const Values& values;
  Budget& budget;

  const Value& operator[](size_t index) const { return values[index]; }
  size_t size() const { return values.size(); }
};

using Implementation = std::function<Value(const Arguments&)>;

// Says how much of its list arguments an overload reads.
enum class Lists : uint8_t {
  Whole,    // Reads every item: a partial list or an unknown item makes the result unknown.
  Counted,  // Reads no item, but a partial list makes the result unknown.
  AsIs,     // Handles partial lists and unknown items itself.
};

struct Overload {
  std::string signature;  // Without the result.
  bool isMember = false;
  std::vector<std::string> parameters;      // As the signature writes them, for the type checker.
  std::vector<std::string> parameterTypes;  // As Value::typeName() writes them, for the evaluator.
  std::string result;
  Lists lists = Lists::Whole;
  Implementation implementation;
};

struct Function {
  std::vector<Overload> overloads;
};

class Library {
 public:
  // Adds an overload. The signature is its only declaration, for the evaluator and for the type checker:
  // "size(string) -> int", "<list<T>>.first() -> optional<T>" or "ip.isCanonical(string) -> bool".
  //
  // `dyn` accepts any type. So do three type variables, which the result may use:
  //   T  stands for a type that covers all the arguments in its places.
  //   E  is the same, and those arguments must be comparable with `==`.
  //   O  is the same, and those arguments must be comparable with `<`.
  void add(std::string_view signature, Implementation implementation, Lists lists = Lists::Whole);

  std::map<std::string, Function, std::less<>> functions;
};

// Returns every function and operator. An operator's name is its symbol.
const Library& library();
const Function* findFunction(std::string_view name);

// Returns the type that a name such as `int` or `net.IP` stands for, or null if it is not a type's name.
Value typeNamed(std::string_view name);

// Calls the overload that matches the arguments, or returns an error if none does. No argument may be unknown
// or an error.
Value call(std::string_view name, const Function& function, bool isMember, const Arguments& arguments);

// Each of these adds one group of functions, and has its own source file.
void addOperators(Library& library);
void addConversions(Library& library);
void addTimeFunctions(Library& library);
void addStringFunctions(Library& library);
void addFormatFunctions(Library& library);
void addRegexFunctions(Library& library);
void addListFunctions(Library& library);
void addOptionalFunctions(Library& library);
void addNetworkFunctions(Library& library);
void addUrlFunctions(Library& library);
void addQuantityFunctions(Library& library);
void addSemverFunctions(Library& library);

// Returns `items` sorted by `keys`, or an error if the keys cannot be compared.
Value sortedBy(const Values& items, const Values& keys);

// Returns the time as a timestamp, or an error if it is outside the years 1 to 9999.
Value checkedTimestamp(Time time);

}  // namespace etcdlint::cel
