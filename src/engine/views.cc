#include "engine/views.h"

#include <algorithm>
#include <set>

#include "base/strings.h"
#include "engine/locate.h"
#include "engine/overview.h"
#include "engine/scopes.h"
#include "evidence/overlay.h"
#include "model/config/instance.h"
#include "model/config/instance_search.h"
#include "model/disk/node_files.h"
#include "model/disk/node_files_search.h"
#include "model/logs/timeline.h"
#include "model/membership/member_search.h"
#include "model/pki/certificate_search.h"
#include "rules/expression.h"
#include "value/secrets.h"

namespace etcdlint {
namespace {

// A column whose cell is a CEL expression of `x`, the row's record.
struct Formula {
  const char* key;
  const char* title;
  const char* expression;
};

void addPlace(Values& row, const Value& value) {
  const auto location = locationOf(value, "");
  row.push_back(location ? Value::string(location->file) : Value());
  row.push_back(location ? Value::integer(location->line) : Value());
}

ViewTable tableOfRecords(const GlobalScope& scope, const Value& records, const std::string& type,
                         const std::vector<Formula>& formulas) {
  std::vector<Collection> unused;
  ExpressionReader reader(unused);
  reader.declare("x", type);
  ViewTable table;
  table.rows.resize(records.items().size());
  for (const Formula& formula : formulas) {
    table.columns.push_back({formula.key, formula.title});
    const Expression expression = reader.read(spanOf(Text::file("", formula.expression)));
    for (size_t i = 0; i < table.rows.size(); ++i) {
      cel::Budget budget;
      table.rows[i].push_back(
          cel::evaluate(expression.tree.get(), cel::Binding(scope, "x", records.items()[i]), budget));
    }
  }
  table.columns.insert(table.columns.end(), {{"file", ""}, {"line", ""}});
  for (size_t i = 0; i < table.rows.size(); ++i) addPlace(table.rows[i], records.items()[i]);
  return table;
}

ViewTable memberTable(const GlobalScope& scope) {
  ViewTable table =
      tableOfRecords(scope, scope.cluster().memo(findMembers), "Member",
                     {{"name", "NAME", "x.name == '' ? x.owner : x.name"},
                      {"node", "", "x.node == null ? null : x.node.name"},
                      {"id", "ID", "x.hexId"},
                      {"peerUrls", "PEER URLS", "x.peerUrls"},
                      {"clientUrls", "", "x.clientUrls"},
                      {"role", "ROLE", "x.isLearner ? 'learner' : shown(x.isLeader) ? 'leader' : 'voter'"},
                      {"version", "VERSION", "x.version"},
                      {"dbSize", "", "x.status.dbSize"},
                      {"dbSizeInUse", "", "x.status.dbSizeInUse"},
                      {"", "DB SIZE", "formatBytes(x.status.dbSize)"},
                      {"raftTerm", "TERM", "x.status.raftTerm"},
                      {"raftIndex", "INDEX", "x.status.raftIndex"},
                      {"healthy", "", "x.isHealthy"},
                      {"health", "HEALTH", "x.isHealthy ? 'ok' : x.trouble"}});
  table.whenEmpty = "The input names no member. Add the output of `etcdctl member list -w json`.";
  return table;
}

ViewTable certificateTable(const GlobalScope& scope) {
  ViewTable table = tableOfRecords(
      scope, scope.cluster().memo(findCertificates), "Certificate",
      {{"name", "NAME", "x.name"},
       {"origin", "", "x.origin"},
       {"role", "ROLE", "x.role"},
       {"node", "", "x.nodeName"},
       {"issuer", "", "x.issuer"},
       {"notBefore", "", "x.notBefore"},
       {"notAfter", "EXPIRES", "x.notAfter"},
       {"daysLeft", "DAYS LEFT", "(int(x.notAfter) - int(now)) / 86400"},
       {"inUse", "IN USE", "x.isInUse"},
       {"hosts", "", "x.hosts"},
       {"", "COVERS", "x.hosts.filter(h, !h.endsWith('.svc') && !h.endsWith('.svc.cluster.local'))"}});
  table.whenEmpty = "The input contains no certificates.";
  return table;
}

// Returns whether the setting comes from a variable that Kubernetes injects for a Service named etcd.
bool isServiceLink(std::string_view setting) {
  return setting == "port" || setting.starts_with("port-") || setting.starts_with("service-");
}

ViewTable settingTable(const Cluster& cluster) {
  ViewTable table{{{"setting", "SETTING"},
                   {"node", "NODE"},
                   {"value", "VALUE"},
                   {"origin", ""},
                   {"file", ""},
                   {"line", ""}},
                  {},
                  "The input contains no etcd settings."};
  std::set<std::string> owners;
  for (const Instance* instance : recordsIn<Instance>(cluster.memo(findInstances))) {
    const Value owner = instance->nodeName.isString() ? instance->nodeName : instance->origin;
    // Only the first instance of each node is listed. Its pod comes before the pod's template.
    if (instance->givenSettings().entries().empty() || !owners.insert(owner.str()).second) continue;
    for (const auto& [name, value] : instance->givenSettings().entries()) {
      if (isServiceLink(name.str())) continue;
      Values& row = table.rows.emplace_back(Values{
          name, owner, isSecretName(name.str()) ? Value::string("********") : value, instance->origin});
      addPlace(row, value);
    }
  }
  std::ranges::stable_sort(table.rows, {}, [](const Values& row) { return row.front().str(); });
  return table;
}

ViewTable timelineTable(const Cluster& cluster) {
  ViewTable table{
      {{"time", "TIME"}, {"node", "NODE"}, {"kind", "WHAT"}, {"count", "COUNT"}, {"detail", "DETAIL"}},
      {},
      "The logs, pods and events in the input contain nothing for the timeline."};
  for (const TimelineEntry& entry : timelineOf(cluster))
    table.rows.push_back({Value::timestamp({entry.time, 0}), textOrNull(entry.node),
                          Value::string(entry.kind), Value::integer(entry.count), textOrNull(entry.detail)});
  return table;
}

ViewTable inputTable(const Cluster& cluster) {
  ViewTable table{{{"recognised", "USED"},
                   {"", "WHERE"},
                   {"file", ""},
                   {"firstLine", ""},
                   {"lastLine", ""},
                   {"what", "WHAT"}},
                  {},
                  "No file in the input looks like evidence."};
  const std::vector<LogSpan> logs = logSpansOf(cluster);
  std::vector<LedgerEntry> entries;
  for (const NodeFiles* files : recordsIn<NodeFiles>(cluster.memo(findNodeFiles)))
    entries.push_back(ledgerEntryOf(*files));
  std::ranges::copy_if(
      cluster.overlay().state().ledger.entries(), std::back_inserter(entries),
      [](const LedgerEntry& entry) { return !entry.what.empty() && entry.use != Use::SpecialFile; });
  for (const LedgerEntry& entry : entries) {
    std::string what = entry.what;
    for (const LogSpan& log : logs) {
      if (log.file != entry.file || entry.lastLine != 0 || !log.start) continue;
      what += "; " + (log.owner == log.container ? "" : log.owner + "'s ") + log.container + ", " +
              formatMinute({*log.start, 0}) + " to " + formatMinute({*log.end, 0});
    }
    const auto line = [](int number) { return number == 0 ? Value() : Value::integer(number); };
    const std::string lines =
        entry.firstLine == 0
            ? ""
            : ":" + std::to_string(entry.firstLine) +
                  (entry.lastLine > entry.firstLine ? "-" + std::to_string(entry.lastLine) : "");
    table.rows.push_back({Value::boolean(entry.use == Use::Used), Value::string(entry.file + lines),
                          Value::string(entry.file), line(entry.firstLine), line(entry.lastLine),
                          Value::string(what)});
  }
  return table;
}

}  // namespace

ViewTable tableOf(View view, const Cluster& cluster, Time now) {
  const GlobalScope scope(cluster, now);
  switch (view) {
    case View::Members: return memberTable(scope);
    case View::Certs: return certificateTable(scope);
    case View::Config: return settingTable(cluster);
    case View::Timeline: return timelineTable(cluster);
    case View::Inputs: break;
  }
  return inputTable(cluster);
}

}  // namespace etcdlint
