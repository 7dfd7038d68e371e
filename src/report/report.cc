#include "etcdlint/report.h"

#include <algorithm>

#include "report/formats.h"
#include "report/safe_text.h"
#include "value/secrets.h"

namespace etcdlint {

std::string render(const Report& report, Format format, bool withColor) {
  switch (format) {
    case Format::Json: return renderJson(report);
    case Format::Junit: return renderJunit(report);
    case Format::Sarif: return renderSarif(report);
    case Format::Github: return renderGithub(report);
    case Format::Markdown: return renderMarkdown(report);
    case Format::Html: return renderHtml(report);
    case Format::Admission: return renderAdmission(report);
    case Format::Text: break;
  }
  return renderText(report, withColor);
}

std::string placeText(const std::string& file, int line, int column) {
  std::string text = safeLine(file);
  if (line > 0) text += ":" + std::to_string(line);
  if (column > 0) text += ":" + std::to_string(column);
  return text;
}

std::string describe(const Problem& problem) {
  return (problem.file.empty() ? "" : placeText(problem.file, problem.line, problem.column) + ": ") +
         safeLine(maskSecrets(problem.message));
}

int exitCode(const Report& report, std::optional<Severity> failOn) {
  const auto fails = [failOn](const Finding& finding) {
    return failOn && finding.counts() && finding.severity >= *failOn;
  };
  if (std::ranges::any_of(report.findings, fails)) return 1;
  return report.isComplete() ? 0 : 2;
}

}  // namespace etcdlint
