#pragma once

#include "etcdlint/report.h"

// Sample reports for the tests of the output formats. Each call returns a new report, so any thread may call
// them.
namespace etcdlint::test {

// Returns a report with a cause and its symptom, a rule that passed, and a rule that was skipped.
Report sampleReport();
// Returns the same report with hostile text, which looks like each format's syntax, in every field that input
// can reach.
Report hostileReport();

}  // namespace etcdlint::test
