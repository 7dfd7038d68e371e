#pragma once

#include "etcdlint/report.h"

// Builds the one-line answer of `gate` or `admit` from a report. These are pure functions, so any thread may
// call them.
namespace etcdlint {

// Returns the findings that count and are at least this severe, causes first.
std::vector<const Finding*> blockersOf(const Report& report, Severity blocksFrom);

// Returns a negative answer that quotes the finding `lead` and counts the other blockers.
Answer answerNo(Decision decision, const Finding& lead, size_t blockers, const Report& report);

// Returns the answer for a report without blockers: `decision` with its caveats, or "cannot tell" if the
// report is incomplete.
Answer answerYes(Decision decision, const std::string& reason, const Report& report);

}  // namespace etcdlint
