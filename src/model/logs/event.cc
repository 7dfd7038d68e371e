#include "model/logs/event.h"

#include <algorithm>

namespace etcdlint {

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
          F::field("reason", "string", "The event's reason, such as `MemberPromote`.",
                   [](const Event& e) { return textOrEmpty(e.object["reason"]); }),
          F::field("message", "string", "The event's message.",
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

Value findEvents(const Cluster& cluster) {
  const Value all = recordsOfObjects<Event>(cluster, cluster.objects(collections::kOperatorEvents));
  const Value dated = filterRecords<Event>(all, [](const Event& event) { return event.time().isPresent(); });
  Values events = dated.items();
  std::ranges::stable_sort(events, {},
                           [](const Value& event) { return recordIn<Event>(event)->time().asTime(); });
  return Value::list(std::move(events), all.missing());
}

}  // namespace etcdlint
