#pragma once

#include "etcdlint/report.h"

namespace etcdlint::test {

// A cause with one symptom, a rule that passed and one that was skipped.
Report sampleReport();
// The same, with text that every format would take for its own syntax wherever input can reach.
Report hostileReport();

}  // namespace etcdlint::test
