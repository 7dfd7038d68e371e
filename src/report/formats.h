#pragma once

#include <string>

#include "etcdlint/report.h"

namespace etcdlint {

std::string renderText(const Report& report, bool withColor);
std::string renderJson(const Report& report);
std::string renderJunit(const Report& report);
std::string renderSarif(const Report& report);
std::string renderGithub(const Report& report);
std::string renderMarkdown(const Report& report);
std::string renderHtml(const Report& report);
std::string renderAdmission(const Report& report);

struct ViewTable;
std::string renderViewAsText(const ViewTable& table);
std::string renderViewAsJson(const ViewTable& table);

// "FILE:LINE:COLUMN", as far as each is known, safe to print.
std::string placeText(const std::string& file, int line, int column);

}  // namespace etcdlint
