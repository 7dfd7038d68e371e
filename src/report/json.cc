#include "base/time.h"
#include "report/formats.h"
#include "report/json_text.h"

namespace etcdlint {
namespace {

Json logJson(const LogSpan& log) {
  const auto time = [](std::optional<int64_t> seconds) {
    return seconds ? Json(formatRfc3339({*seconds, 0})) : Json();
  };
  return {{"file", log.file},           {"line", log.line},           {"owner", log.owner},
          {"container", log.container}, {"previous", log.isPrevious}, {"start", time(log.start)},
          {"end", time(log.end)}};
}

Json findingJson(const Finding& f) {
  const Json locations = arrayOf(f.locations, [](const Location& l) {
    return Json{{"file", l.file}, {"line", l.line}, {"column", l.column}, {"label", l.label}};
  });
  Json json = {{"rule", f.rule},
               {"check", f.check},
               {"severity", nameOf(f.severity)},
               {"subject", f.subject},
               {"message", f.message},
               {"fix", f.fix},
               {"fingerprint", f.fingerprint},
               {"causedBy", f.causedBy},
               {"transient", f.transient},
               {"suppressed", f.suppressed},
               {"locations", locations}};
  if (!f.merged.empty()) {
    json["merged"] = arrayOf(f.merged, [](const Finding::Merged& m) {
      return Json{{"subject", m.subject}, {"fingerprint", m.fingerprint}};
    });
  }
  if (f.suppressed) json["suppressedBy"] = f.suppressedBy;
  if (!f.waiverReason.empty()) json["waiverReason"] = f.waiverReason;
  if (f.change != Change::None) json["change"] = nameOf(f.change);
  if (!f.step.empty()) json["step"] = f.step;
  return json;
}

}  // namespace

std::string renderJson(const Report& report) {
  Json json = {
      {"schemaVersion", kSchemaVersion},
      {"mode", report.mode},
      {"referenceTime", formatRfc3339({report.referenceTime, 0})},
      {"referenceTimeSource", nameOf(report.timeSource)},
      {"complete", report.isComplete()},
      {"findings", arrayOf(report.findings, findingJson)},
      {"rules", arrayOf(report.rules,
                        [](const RuleResult& r) {
                          return Json{{"id", r.id}, {"status", nameOf(r.status)}, {"missing", r.missing}};
                        })},
      {"missingEvidence",
       arrayOf(report.missingEvidence,
               [](const MissingEvidence& m) {
                 return Json{
                     {"name", m.name}, {"howToCollect", m.howToCollect}, {"reason", m.reason}, {"id", m.id}};
               })},
      {"areas",
       arrayOf(report.areas,
               [](const Area& a) { return Json{{"name", a.name}, {"hasEvidence", a.hasEvidence}}; })},
      {"logs", arrayOf(report.logs, logJson)},
      {"notices", arrayOf(report.notices,
                          [](const Notice& n) {
                            return Json{
                                {"kind", n.kind}, {"message", n.message}, {"file", n.file}, {"line", n.line}};
                          })},
      {"problems",
       arrayOf(report.problems,
               [](const Problem& p) {
                 return Json{
                     {"file", p.file}, {"line", p.line}, {"column", p.column}, {"message", p.message}};
               })},
  };
  if (report.answer) {
    json["verdict"] = nameOf(report.answer->decision);
    json["verdictReason"] = report.answer->reason;
  }
  if (!report.input.empty()) json["input"] = report.input;
  return dumpJson(json, !report.input.empty());
}

}  // namespace etcdlint
