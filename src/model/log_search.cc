#include "model/log_search.h"

#include <algorithm>

#include "model/evidence.h"
#include "model/missing.h"
#include "model/node.h"

namespace etcdlint {
namespace {

Value timeOrNull(const std::optional<Time>& time) { return time ? Value::timestamp(*time) : Value(); }

Value nodeOfLog(const LogSearch& search) {
  return findRecord<Node>(search.cluster.nodes(), [&search](const Node& n) {
    return Value::boolean(search.log->place.objectName.ends_with("-" + n.name.str()));
  });
}

Value minutes(const LogSearch& search) {
  Values starts;
  for (const auto& [start, count] : search.log->matches.countByMinute)
    starts.push_back(Value::timestamp({start, 0}));
  return Value::list(std::move(starts));
}

}  // namespace

Value LogSearch::label() const {
  return Value::string(log->place.objectName + "/" + log->place.container).at(log->matches.lastLine.span());
}

const RecordType& LogSearch::recordType() {
  using F = FieldsOf<LogSearch>;
  static const RecordType type = {
      "LogSearch",
      "What one of a rule's `signatures` found in one container's log. It points at the last match.",
      {
          F::field("pod", "string", "The pod's name.",
                   [](const LogSearch& s) { return Value::string(s.log->place.objectName); }),
          F::field("container", "string", "The container's name.",
                   [](const LogSearch& s) { return Value::string(s.log->place.container); }),
          F::field("node", "Node?", "The node that the pod is named after.", nodeOfLog),
          F::field("isPrevious", "bool", "The log is that of the container's previous run.",
                   [](const LogSearch& s) { return Value::boolean(s.log->place.isPreviousLog); }),
          F::field("logStart", "timestamp?", "The time of the log's first line.",
                   [](const LogSearch& s) { return timeOrNull(s.log->start); }),
          F::field("logEnd", "timestamp?", "The time of its last line.",
                   [](const LogSearch& s) { return timeOrNull(s.log->end); }),
          F::field(
              "count", "int", "How many lines match.",
              [](const LogSearch& s) { return Value::integer(s.log->matches.count).at(s.label().span()); }),
          F::field("first", "timestamp?", "The time of the first match.",
                   [](const LogSearch& s) { return timeOrNull(s.log->matches.first); }),
          F::field("last", "timestamp?", "The time of the last match.",
                   [](const LogSearch& s) { return timeOrNull(s.log->matches.last); }),
          F::field("minutes", "list<timestamp>", "The start of each minute that has a match.", minutes),
          F::field("captures", "list<map>", "The first 100 distinct values of the pattern's named groups.",
                   [](const LogSearch& s) { return Value::list(s.log->matches.captures); }),
      }};
  return type;
}

Value findLogSearches(const Cluster& cluster, const std::string& signatureId) {
  Values searches;
  for (const ScannedLog& log : cluster.evidence().logsBySignature[signatureId]) {
    auto& search = cluster.add<LogSearch>();
    search.log = &log;
    searches.push_back(search.self());
  }
  std::ranges::sort(searches, {}, [](const Value& search) {
    return std::pair(search.asRecord()->label().str(), recordIn<LogSearch>(search)->log->place.isPreviousLog);
  });
  return Value::list(std::move(searches), {std::string(missing::kContainerLogs)});
}

}  // namespace etcdlint
