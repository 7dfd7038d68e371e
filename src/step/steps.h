#pragma once

#include <string>
#include <vector>

#include "etcdlint/admit.h"
#include "step/simulation.h"

namespace etcdlint {

// A step with its files read.
struct ReadStep {
  Step::Kind kind = Step::Kind::Apply;
  std::string written;  // "--drain master-0"
  Value argument;       // Points at its line in `<steps>`, which has one for each step.
  Value node = {};      // Of `--apply NODE=FILE`; else null.
  Values documents = {};
};

// None may be played if there is a problem.
std::vector<ReadStep> readSteps(const std::vector<Step>& steps, const Limits& limits, Problems& problems);

// The uid of the AdmissionReview request among the steps; empty without one.
std::string reviewUidOf(const std::vector<ReadStep>& steps);

}  // namespace etcdlint
