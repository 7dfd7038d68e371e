#include "report/formats.h"
#include "report/json_text.h"
#include "report/safe_text.h"
#include "report/wording.h"

namespace etcdlint {

// The request is denied unless the answer is a clear yes, so `cannot tell` denies it too.
std::string renderAdmission(const Report& report) {
  constexpr int kForbidden = 403;
  constexpr int kServerError = 500;
  const Answer answer = report.answer.value_or(Answer{Decision::CannotTell, "no change was checked"});
  const bool isAllowed = !verdictSeverity(answer.decision);
  Json response = {{"uid", report.reviewUid}, {"allowed", isAllowed}};
  if (!isAllowed) {
    response["status"] = {{"code", answer.decision == Decision::CannotTell ? kServerError : kForbidden},
                          {"message", safeLine(sentenceOf(answer))}};
  }
  Json warnings = Json::array();
  for (const Finding& finding : report.findings) {
    if (finding.change != Change::Introduced) continue;
    warnings.push_back(safeLine(finding.rule + ": " + finding.message +
                                (finding.suppressed ? " (" + suppressionReason(finding) + ")" : "")));
  }
  for (const Notice& notice : report.notices) warnings.push_back(safeLine(notice.message));
  if (!warnings.empty()) response["warnings"] = warnings;
  return dumpJson(
      {{"apiVersion", "admission.k8s.io/v1"}, {"kind", "AdmissionReview"}, {"response", response}});
}

}  // namespace etcdlint
