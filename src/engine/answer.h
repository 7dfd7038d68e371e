#pragma once

#include "etcdlint/report.h"

namespace etcdlint {

// The findings that count and are at least this grave, causes first.
std::vector<const Finding*> blockersOf(const Report& report, Severity blocksFrom);

// A no: the finding that leads, and how much else stands in the way.
Answer answerNo(Decision decision, const Finding& lead, size_t blockers, const Report& report);

// For a report with no blocker: a yes, with what it leaves open; or "cannot tell" if the report is
// incomplete.
Answer answerYes(Decision decision, const std::string& reason, const Report& report);

}  // namespace etcdlint
