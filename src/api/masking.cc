#include "api/masking.h"

#include "value/secrets.h"

namespace etcdlint {

Report masked(Report report) {
  const auto mask = [](std::string& text) { text = maskSecrets(std::move(text)); };
  for (Problem& problem : report.problems) mask(problem.message);
  for (Notice& notice : report.notices) mask(notice.message);
  for (TimelineEntry& entry : report.timeline) mask(entry.detail);
  for (Finding& finding : report.findings) mask(finding.step);
  for (NodeRow& row : report.overview.nodes) {
    for (Cell* cell : {&row.name, &row.address, &row.env, &row.member, &row.endpoints, &row.peerCertificate,
                       &row.revision, &row.health})
      mask(cell->text);
  }
  if (report.answer) mask(report.answer->reason);
  return report;
}

}  // namespace etcdlint
