#pragma once

#include "etcdlint/report.h"

namespace etcdlint {

// A rule's values and snippets are masked as they are made. This masks every other text that may quote the
// input.
Report masked(Report report);

}  // namespace etcdlint
