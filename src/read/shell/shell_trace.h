#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "value/value.h"

// Traces a shell script without running it, to find the variables that it reads and assigns and the arguments
// that it passes to etcd. Any thread may call these functions. `Environment::readFile` is called on the same
// thread.
namespace etcdlint::shell {

// The id of the evidence that is missing when a value is known only at run time, or the script could not be
// traced.
inline constexpr std::string_view kRunTimeValues = "run-time-values";

// Returns the entries of a file that a script sources, in the form of `variablesIn`. The result is not a list
// if the file is unavailable.
using FileOfVariables = std::function<Value(const std::string& path)>;

struct Environment {
  std::map<std::string, Value> variables;  // Each a string, or unknown.
  bool isOpen = false;                     // A source that was not read may set more variables.
  std::string_view unreadSource = kRunTimeValues;
  FileOfVariables readFile = {};
};

// A use of a variable that breaks the script, or its call of etcd, unless the variable is set.
struct Read {
  Value name;       // Has the location of the use.
  Value isDefined;  // A bool, or unknown.
};

struct Argument {
  Value text;  // The known start of the argument.
  bool isWhole = true;
};

struct Call {
  std::vector<Argument> arguments;  // The program first, after any exec, nice or env.
  Environment environment;          // The variables that the program inherits.
};

struct Trace {
  std::vector<Read> reads;
  Values assigned;  // Variable names, each with the location of its first assignment.
  std::vector<Call> calls;
  bool isUnderstood = true;
};

// Traces a script. Only the calls of `programs` are recorded.
Trace traceScript(const TextPtr& script, Environment environment, bool failsOnUnset,
                  const std::vector<std::string_view>& programs);

// Returns the call without wrapper commands such as `nice -n -19`.
Call unwrap(Call call);

// Returns the file name of the called program, or an empty string if it is unknown.
std::string programOf(const Call& call);

}  // namespace etcdlint::shell
