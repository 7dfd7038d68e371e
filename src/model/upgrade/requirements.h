#pragma once

#include <optional>
#include <string>
#include <vector>

#include "value/value.h"

namespace etcdlint {

class Cluster;

// Evidence without which a question has no answer, whatever the rules say.
class Requirements {
 public:
  struct Unmet {
    std::string missing;
    std::vector<std::string> purposes;  // Such as "master-0's address".
  };

  // Notes what `value` lacks, if it is unknown or partial. An empty purpose is the evidence itself.
  void need(const Value& value, const std::string& purpose = "");

  // In the order in which they were first needed.
  const std::vector<Unmet>& unmet() const { return unmet_; }

 private:
  std::vector<Unmet> unmet_;
};

// What must be known before an upgrade; `version` is its target, if it has one.
Requirements requirementsOfUpgrade(const Cluster& cluster, std::string_view version, bool hasEtcdTarget);

// The latest time at which the oldest part of the evidence can have been taken; nothing if it does not show.
std::optional<Time> evidenceTimeOf(const Cluster& cluster);

}  // namespace etcdlint
