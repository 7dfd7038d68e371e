#pragma once

#include <string>
#include <vector>

#include "etcdlint/admit.h"
#include "step/simulation.h"

// Reads and validates the steps of `admit` before they are simulated. These functions share no state, so any
// thread may call them.
namespace etcdlint {

// A step whose files have been read.
struct ReadStep {
  Step::Kind kind = Step::Kind::Apply;
  std::string written;  // "--drain master-0"
  Value argument;       // Its span is in `<steps>`, a text with one line for each step.
  Value node = {};      // The NODE of `--apply NODE=FILE`; otherwise null.
  Values documents = {};
};

// Returns the steps with their files read. If it adds a problem, none of the steps may be simulated.
std::vector<ReadStep> readSteps(const std::vector<Step>& steps, const Limits& limits, Problems& problems);

// Returns the uid of the AdmissionReview request among the steps, or an empty string if there is none.
std::string reviewUidOf(const std::vector<ReadStep>& steps);

}  // namespace etcdlint
