#pragma once

#include <map>
#include <string>

#include "etcdlint/report.h"

// A baseline lists known findings, so that only new ones count. A loaded Baseline may be shared between
// threads.

namespace etcdlint {

inline constexpr int64_t kBaselineFormatVersion = 1;

// The findings that were known when the file was written.
struct Baseline {
  struct Known {
    std::string rule;
    Severity severity = Severity::Error;
  };

  std::string file;
  std::map<std::string, Known> byFingerprint;
};

// Reads a baseline file. An invalid entry is left out and added to `problems`.
Baseline readBaseline(const std::string& path, Problems& problems);

// Suppresses each known finding, unless it has become more severe.
void applyBaseline(const Baseline& baseline, Report& report);

}  // namespace etcdlint
