#include "model/logs/alert.h"

#include <algorithm>

#include "distribution/missing.h"
#include "evidence/evidence.h"
#include "model/membership/condition.h"

namespace etcdlint {
namespace {

// The items of the list that each of `maps` has under `key`.
Values itemsUnder(const Values& maps, std::string_view key) {
  Values items;
  for (const Value& map : maps) std::ranges::copy(map[key].items(), std::back_inserter(items));
  return items;
}

// If Prometheus could not be reached, the file is empty or holds an error message.
Values alertDocumentsOf(const Cluster& cluster) {
  Problems ignored;
  Values documents;
  for (const auto& [file] : cluster.evidence().all<AlertFile>())
    std::ranges::copy(file.readWhole(ignored).value_or(Values()), std::back_inserter(documents));
  return documents;
}

}  // namespace

const RecordType& Alert::recordType() {
  using F = FieldsOf<Alert>;
  static const RecordType type = {
      "Alert",
      "An alert that is firing in Prometheus.",
      {
          F::field("name", "string", "Its name.", [](const Alert& a) { return textOrEmpty(a.label()); }),
          F::field("severity", "string", "`info`, `warning` or `critical`.",
                   [](const Alert& a) { return textOrEmpty(a.entry["labels"]["severity"]); }),
          F::field("pod", "string", "The pod that it is about; else empty.",
                   [](const Alert& a) { return textOrEmpty(a.entry["labels"]["pod"]); }),
          F::field("detail", "string", "The start of its description.",
                   [](const Alert& a) {
                     const Value notes = a.entry["annotations"];
                     return briefly(notes[notes["description"].isString() ? "description"
                                          : notes["message"].isString()   ? "message"
                                                                          : "summary"]);
                   }),
      }};
  return type;
}

Value findAlerts(const Cluster& cluster) {
  Values alerts;
  bool isListed = false;
  for (const Value& document : alertDocumentsOf(cluster)) {
    const Value groups = document["data"]["groups"];
    isListed = isListed || !groups.items().empty();
    for (const Value& entry : itemsUnder(itemsUnder(groups.items(), "rules"), "alerts")) {
      if (entry["state"].str() != "firing") continue;
      auto& alert = cluster.add<Alert>();
      alert.entry = entry;
      alerts.push_back(alert.self());
    }
  }
  return Value::list(std::move(alerts), isListed ? Missing() : Missing{std::string(missing::kAlerts)});
}

}  // namespace etcdlint
