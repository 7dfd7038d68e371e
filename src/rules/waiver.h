#pragma once

#include <optional>
#include <string>
#include <vector>

#include "etcdlint/report.h"
#include "value/value.h"

namespace etcdlint {

struct Waiver {
  Value rule;  // A glob, like the subject.
  std::string subject;
  std::string reason;
  std::optional<Time> expires;
};

// Throws SyntaxError.
Waiver readWaiver(const Value& value);

// Suppresses the findings that a waiver in force covers, and adds a notice for each that is expired or
// unused.
void applyWaivers(const std::vector<Waiver>& waivers, Time today, Report& report);

}  // namespace etcdlint
