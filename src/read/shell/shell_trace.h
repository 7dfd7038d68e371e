#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "value/value.h"

namespace etcdlint::shell {

// What is missing when a value is known only at run time, or the script could not be followed.
inline constexpr std::string_view kRunTimeValues = "values that a script computes at run time";

// The entries of a file that a script sources, as `variablesIn` gives them; no list if it is out of reach.
using FileOfVariables = std::function<Value(const std::string& path)>;

struct Environment {
  std::map<std::string, Value> variables;  // Each a string, or unknown.
  bool isOpen = false;                     // Others may be set too, from a source that was not read.
  std::string_view unreadSource = kRunTimeValues;
  FileOfVariables readFile = {};
};

// A use of a variable that breaks the script, or its call of etcd, unless the variable is set.
struct Read {
  Value name;       // Points at the use.
  Value isDefined;  // A bool, or unknown.
};

struct Argument {
  Value text;  // As much as is known, from its start.
  bool isWhole = true;
};

struct Call {
  std::vector<Argument> arguments;  // The program first, after any exec, nice or env.
  Environment environment;          // What it inherits.
};

struct Trace {
  std::vector<Read> reads;
  Values assigned;  // Names, each pointing at its first assignment.
  std::vector<Call> calls;
  bool isUnderstood = true;
};

// Follows a script without running anything. Only calls of the programs named are kept.
Trace traceScript(const TextPtr& script, Environment environment, bool failsOnUnset,
                  const std::vector<std::string_view>& programs);

// The call that these arguments make once wrappers such as `nice -n -19` are taken off.
Call unwrap(Call call);

// The file name of the program that is called.
std::string programOf(const Call& call);

}  // namespace etcdlint::shell
