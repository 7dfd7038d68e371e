#pragma once

#include <optional>
#include <string>
#include <vector>

#include "etcdlint/report.h"
#include "value/value.h"

// A waiver suppresses matching findings for a stated reason, until an optional date. Waivers may be shared
// between threads; the report that they are applied to belongs to one.

namespace etcdlint {

struct Waiver {
  Value rule;  // A glob, like the subject.
  std::string subject;
  std::string reason;
  std::optional<Time> expires;
};

// Reads one item of `waivers`. Throws SyntaxError.
Waiver readWaiver(const Value& value);

// Suppresses the findings that an unexpired waiver covers. Adds a notice for each expired or unused waiver.
void applyWaivers(const std::vector<Waiver>& waivers, Time today, Report& report);

}  // namespace etcdlint
