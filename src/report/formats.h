#pragma once

#include <string>

#include "etcdlint/report.h"

namespace etcdlint {

std::string renderText(const Report& report, bool withColor);
std::string renderJson(const Report& report);
std::string renderJunit(const Report& report);

// "FILE:LINE:COLUMN", as far as each is known, safe to print.
std::string placeText(const std::string& file, int line, int column);

}  // namespace etcdlint
