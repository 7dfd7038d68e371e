#include <nlohmann/json.hpp>

#include "report/formats.h"
#include "value/time.h"

namespace etcdlint {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kSchemaVersion = 1;

template <typename Item, typename Convert>
Json arrayOf(const std::vector<Item>& items, Convert convert) {
  Json array = Json::array();
  for (const Item& item : items) array.push_back(convert(item));
  return array;
}

Json findingJson(const Finding& f) {
  const Json locations = arrayOf(f.locations, [](const Location& l) {
    return Json{{"file", l.file}, {"line", l.line}, {"column", l.column}, {"label", l.label}};
  });
  return {{"rule", f.rule},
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
}

}  // namespace

std::string renderJson(const Report& report) {
  const Json json = {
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
      {"missingEvidence", arrayOf(report.missingEvidence,
                                  [](const MissingEvidence& m) {
                                    return Json{{"name", m.name}, {"howToCollect", m.howToCollect}};
                                  })},
      {"problems",
       arrayOf(report.problems,
               [](const Problem& p) {
                 return Json{
                     {"file", p.file}, {"line", p.line}, {"column", p.column}, {"message", p.message}};
               })},
  };
  // ASCII only, so that a report shown on a terminal cannot carry a C1 control or a direction override.
  return json.dump(2, ' ', true, Json::error_handler_t::replace) + "\n";
}

}  // namespace etcdlint
