#pragma once

#include "etcdlint/report.h"

// The last pass that removes secrets from a report. It is a pure function, so any thread may call it.
namespace etcdlint {

// Returns the report with secrets masked in every text that may quote the input. The values and snippets of
// findings are not covered here, because they are masked when they are created.
Report masked(Report report);

}  // namespace etcdlint
