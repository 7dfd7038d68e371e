#pragma once

#include <string>

#include "etcdlint/report.h"

// One renderer for each output format. They only read their argument, so any thread may call them.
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

// Returns "FILE:LINE:COLUMN", without the parts that are unknown. It is safe to print.
std::string placeText(const std::string& file, int line, int column);

}  // namespace etcdlint
