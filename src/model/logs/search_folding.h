#pragma once

#include <string>

#include "value/value.h"

// Turns the matches of one signature in one log into LogSearch records. A busy member can refuse thousands of
// clients, so searches that say the same thing are counted together. It runs on the cluster's thread.
namespace etcdlint {

struct Log;

// Returns the searches in the order of their last lines, or one with a count of 0 if no line matched. No line
// is left out, and the lines about a known node or member always have a search of their own.
Values searchesIn(const Log& log, const std::string& signature);

}  // namespace etcdlint
