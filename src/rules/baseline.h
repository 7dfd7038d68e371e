#pragma once

#include <map>
#include <string>

#include "etcdlint/report.h"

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

Baseline readBaseline(const std::string& path, Problems& problems);

// Suppresses each known finding, unless it has become graver.
void applyBaseline(const Baseline& baseline, Report& report);

}  // namespace etcdlint
