#pragma once

#include <optional>
#include <string>
#include <vector>

#include "value/value.h"

// The evidence that must be present before `gate` or `admit` can answer, whatever the rules find. Call these
// functions on the Cluster's thread.

namespace etcdlint {

class Cluster;

// Collects the required evidence that is missing, and what each kind is needed for.
class Requirements {
 public:
  struct Unmet {
    std::string missing;
    std::vector<std::string> purposes;  // Such as "master-0's address".
  };

  // Records the evidence that `value` lacks, if it is unknown or partial. Leave `purpose` empty if the
  // evidence needs no explanation.
  void need(const Value& value, const std::string& purpose = "");

  // Returns the missing evidence, in the order in which it was first needed.
  const std::vector<Unmet>& unmet() const { return unmet_; }

 private:
  std::vector<Unmet> unmet_;
};

// Returns the requirements of an upgrade. `version` is its target, or empty if it has none.
Requirements requirementsOfUpgrade(const Cluster& cluster, std::string_view version, bool hasEtcdTarget);

// Returns the latest time at which the oldest evidence can have been collected, or nothing if that is
// unknown.
std::optional<Time> evidenceTimeOf(const Cluster& cluster);

}  // namespace etcdlint
