#pragma once

#include <string>

#include "etcdlint/report.h"

namespace etcdlint {

// Each is the body of a section, or empty if there is nothing to draw. Positions are percentages, so the
// charts fit any width with no script and no scaled text.
std::string timelineCharts(const Report& report);
std::string lifetimeChart(const Report& report);

}  // namespace etcdlint
