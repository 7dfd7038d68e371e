#pragma once

#include <string>

#include "etcdlint/report.h"

// The charts of the HTML report. Positions are percentages, so the charts fit any width without scripts or
// scaled text. These are pure functions, so any thread may call them.
namespace etcdlint {

// Each returns the body of a section, or an empty string if there is nothing to draw.
std::string timelineCharts(const Report& report);
std::string lifetimeChart(const Report& report);

}  // namespace etcdlint
