#include "model/notices.h"

#include <algorithm>
#include <utility>

#include "model/condition.h"
#include "model/evidence.h"
#include "model/missing.h"
#include "read/x509.h"
#include "value/bytes.h"
#include "value/strings.h"

namespace etcdlint {
namespace {

template <typename R>
Value recordsOfObjects(const Cluster& cluster, const Value& objects) {
  Values records;
  for (const Value& object : objects.items()) {
    auto& record = cluster.add<R>();
    record.object = object;
    records.push_back(record.self());
  }
  return Value::list(std::move(records), objects.missing()).at(objects.span());
}

// The items of the list that each of `maps` has under `key`.
Values itemsUnder(const Values& maps, std::string_view key) {
  Values items;
  for (const Value& map : maps) std::ranges::copy(map[key].items(), std::back_inserter(items));
  return items;
}

Value creationTimeOf(const SigningRequest& request) {
  return timestampOf(request.object["metadata"]["creationTimestamp"]);
}

// A kubelet's first request is made in the bootstrapper's name, so only the request itself names the node.
Value requestingNode(const SigningRequest& request) {
  constexpr std::string_view kPrefix = "system:node:";
  const Value spec = request.object["spec"];
  const std::string user = spec["username"].str();
  const std::string name = user.starts_with(kPrefix)
                               ? user
                               : commonNameOfRequest(decodeBase64(spec["request"].str()).value_or(""));
  return Value::string(name.starts_with(kPrefix) ? name.substr(kPrefix.size()) : "")
      .at(spec["username"].span());
}

}  // namespace

Value Event::time() const {
  for (const Value& text :
       {object["lastTimestamp"], object["eventTime"], object["metadata"]["creationTimestamp"]}) {
    if (Value time = timestampOf(text); time.isPresent()) return time;
  }
  return {};
}

const RecordType& Event::recordType() {
  using F = FieldsOf<Event>;
  static const RecordType type = {
      "Event",
      "An event in the etcd operator's namespace.",
      {
          F::field("reason", "string", "Such as `MemberPromote`.",
                   [](const Event& e) { return textOrEmpty(e.object["reason"]); }),
          F::field("message", "string", "Its message.",
                   [](const Event& e) { return textOrEmpty(e.label()); }),
          F::field("time", "timestamp", "When it last happened.", &Event::time),
          F::field("firstTime", "timestamp", "When it first happened.",
                   [](const Event& e) {
                     const Value first = timestampOf(e.object["firstTimestamp"]);
                     return first.isPresent() ? first : e.time();
                   }),
      }};
  return type;
}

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

const RecordType& SigningRequest::recordType() {
  using F = FieldsOf<SigningRequest>;
  static const RecordType type = {
      "SigningRequest",
      "A CertificateSigningRequest.",
      {
          F::field("name", "string", "Its name.", &SigningRequest::label),
          F::field("nodeName", "string", "The node whose kubelet asks; empty if it is no kubelet's.",
                   requestingNode),
          F::field("signer", "string", "Whom it asks.",
                   [](const SigningRequest& r) { return textOrEmpty(r.object["spec"]["signerName"]); }),
          F::field("created", "timestamp", "When it was made.", creationTimeOf),
          F::field("isPending", "bool", "It is neither approved nor denied.",
                   [](const SigningRequest& r) {
                     return Value::boolean(r.object["status"]["conditions"].items().empty());
                   }),
      }};
  return type;
}

Value findEvents(const Cluster& cluster) {
  const Value all = recordsOfObjects<Event>(cluster, cluster.objects(collections::kOperatorEvents));
  const Value dated = filterRecords<Event>(all, [](const Event& event) { return event.time().isPresent(); });
  Values events = dated.items();
  std::ranges::stable_sort(events, {},
                           [](const Value& event) { return recordIn<Event>(event)->time().asTime(); });
  return Value::list(std::move(events), all.missing());
}

Value findAlerts(const Cluster& cluster) {
  Values alerts;
  bool isListed = false;
  for (const Value& document : cluster.evidence().alertDocuments()) {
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

Value findSigningRequests(const Cluster& cluster) {
  const Value all = recordsOfObjects<SigningRequest>(cluster, cluster.objects(collections::kSigningRequests));
  return filterRecords<SigningRequest>(all,
                                       [](const SigningRequest& r) { return creationTimeOf(r).isPresent(); });
}

}  // namespace etcdlint
