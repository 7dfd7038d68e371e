#pragma once

#include <vector>

#include "etcdlint/report.h"

// One fault is one finding, however many certificates or members show it. It is a pure function, so any
// thread may call it.
namespace etcdlint {

// Merges the findings that count, and have the same rule, check, severity and `fault`. Call it after the
// waivers and the baseline, which name each finding by itself.
void mergeSameFaults(std::vector<Finding>& findings);

}  // namespace etcdlint
