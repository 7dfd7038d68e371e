#include "model/membership/status.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/strings.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "model/cluster.h"
#include "model/hosts.h"
#include "model/logs/log.h"
#include "model/membership/member.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

Field numberOfStatus(std::string_view name, std::string_view key, std::string_view doc) {
  return FieldsOf<Status>::field(name, "int", doc,
                                 [key](const Status& status) { return orZero(status.field(key)); });
}

Value quotaOf(const Status& status) {
  const Value member = status.member();
  // The status is older than a pod that `admit` has applied.
  const bool isOutdated =
      std::ranges::any_of(status.cluster.assumed().appliedPods,
                          [&status](const auto& pod) { return isSame(pod.node, status.owner()); });
  // etcd 3.6 reports a quota of 0 if the default applies.
  if (status.fields["dbSizeQuota"].asInt() > 0 && !isOutdated) return status.fields["dbSizeQuota"];
  return member.isPresent() ? recordIn<Member>(member)->quota() : Value::unknown(missing::kEtcdPods);
}

// Returns how much larger `a` is than `b`, or 0 if it is not larger. A negative number counts as 0, so that
// bad input cannot overflow.
int64_t excessOver(int64_t a, int64_t b) {
  return std::max<int64_t>(std::max<int64_t>(a, 0) - std::max<int64_t>(b, 0), 0);
}

Value unusedSizeOf(const Status& status) {
  Value size = status.field("dbSize");
  Value inUse = status.field("dbSizeInUse");
  if (size.isUnknown()) return size;
  return inUse.isUnknown() ? inUse : Value::integer(excessOver(size.asInt(), inUse.asInt())).at(inUse.span());
}

Value revisionOfStatus(const Status& status) {
  return orUnknown(status.fields["header"]["revision"], missing::kStatusJson);
}

// Returns the difference in revision that is left if each applied entry raised the revision by one.
Value unexplainedRevisionGap(const Status& status, const Value& other) {
  const Status* ahead = &status;
  const auto* behind = recordIn<Status>(other);
  if (behind == nullptr) return Value::error("unexplainedRevisionGap() takes a Status");
  if (revisionOfStatus(*ahead).asInt() < revisionOfStatus(*behind).asInt()) std::swap(ahead, behind);
  const Values numbers = {revisionOfStatus(*ahead), revisionOfStatus(*behind),
                          ahead->field("raftAppliedIndex"), behind->field("raftAppliedIndex")};
  if (const auto gap = std::ranges::find_if(numbers, &Value::isUnknown); gap != numbers.end()) return *gap;
  const int64_t revisions = excessOver(numbers[0].asInt(), numbers[1].asInt());
  const int64_t entries = excessOver(numbers[2].asInt(), numbers[3].asInt());
  return Value::integer(excessOver(revisions, entries));
}

class AlarmList {
 public:
  explicit AlarmList(const Cluster& cluster) : cluster_(cluster) {}

  void add(const Value& name, const Value& memberId) {
    for (const Value& item : items) {
      const Alarm& known = *recordIn<Alarm>(item);
      if (known.name.str() == name.str() && (memberId.isNull() || isSame(known.memberId, memberId))) return;
    }
    auto& alarm = cluster_.add<Alarm>();
    alarm.name = name;
    alarm.memberId = memberId;
    items.push_back(alarm.self());
  }

  // Adds the alarms in an error. A status prints "memberID:1 alarm:NOSPACE", and a health check prints
  // "Active Alarm(s): NOSPACE".
  void addFromError(const Value& error) {
    static const RE2 pattern(R"((?:(?:memberID:(\d+) +)?alarm:|Active Alarm\(s\): | )(NOSPACE|CORRUPT))");
    re2::StringPiece rest(error.str());
    std::string id;
    for (std::string name; RE2::FindAndConsume(&rest, pattern, &id, &name);)
      add(error.slice(name), parseUint(id) ? Value::unsignedInteger(*parseUint(id)) : Value());
  }

  Values items;

 private:
  const Cluster& cluster_;
};

Value nameOfAlarm(const Value& alarm) {
  if (alarm.isString()) return alarm;
  return Value::string(alarm.asInt() == 1   ? "NOSPACE"
                       : alarm.asInt() == 2 ? "CORRUPT"
                                            : "NONE")
      .at(alarm.span());
}

}  // namespace

Value Status::field(std::string_view name) const { return orUnknown(fields[name], missing::kStatusJson); }

Value Status::isLeader() const {
  if (fields["isLeader"].isPresent()) return fields["isLeader"];
  return derivedBool(field("leader"), isSame(fields["leader"], memberId()));
}

Value Status::hasLeader() const {
  if (const Value leader = fields["leader"]; leader.isPresent())
    return derivedBool(leader, leader.asUint() != 0);
  if (Value leads = isLeader(); leads.isTrue()) return leads;
  const Value errors = field("errors");
  return derivedBool(errors, std::ranges::none_of(errors.items(), [](const Value& error) {
                       return contains(error.str(), "no leader");
                     }));
}

Value Status::member() const { return memberWithId(cluster, memberId().asUint()); }

Value Status::owner() const {
  Value name = through<Member>(member(), &Member::owner);
  if (!name.isPresent()) name = partyAt(cluster, hostOfUrl(endpoint));
  return (name.isPresent() ? name : endpoint).at(endpoint.span());
}

const RecordType& Status::recordType() {
  using F = FieldsOf<Status>;
  static const RecordType type = {
      "Status",
      "One member's own report in `etcdctl endpoint status`. In a table, sizes are rounded, and the fields "
      "that it leaves out are unknown.",
      {
          F::field("endpoint", "string", "The URL that etcdctl queried.", &Status::endpoint),
          F::field("member", "Member?", "The member with its ID.", &Status::member),
          F::field("owner", "string",
                   "The name to use in messages: its node's or its member's name, or else the endpoint.",
                   &Status::owner),
          F::field("sample", "int", "A number that is equal for the statuses from one run of etcdctl.",
                   [](const Status& s) { return Value::integer(s.sample); }),
          F::field("clusterId", "string", "Its cluster's ID, in hex.",
                   [](const Status& s) {
                     return hexOf(orUnknown(s.fields["header"]["cluster_id"], missing::kStatusJson));
                   }),
          F::field("isLeader", "bool", "It reports that it is the leader.", &Status::isLeader),
          F::field("hasLeader", "bool", "It has a leader, which may be itself.", &Status::hasLeader),
          F::field("leaderId", "string", "Its leader's ID in hex, or `0` if it has no leader.",
                   [](const Status& s) { return hexOf(s.field("leader")); }),
          F::field("revision", "int", "The revision of its data.", revisionOfStatus),
          F::method("unexplainedRevisionGap", "Status", "int",
                    "The difference between the two revisions, less what the difference in applied entries "
                    "explains. Close to 0 if both members hold the same data.",
                    unexplainedRevisionGap),
          numberOfStatus("raftTerm", "raftTerm", "Its Raft term."),
          numberOfStatus("raftIndex", "raftIndex", "Its committed Raft index."),
          numberOfStatus("appliedIndex", "raftAppliedIndex",
                         "The Raft index up to which it has applied the log."),
          numberOfStatus("dbSize", "dbSize", "The size of its database file, in bytes."),
          numberOfStatus("dbSizeInUse", "dbSizeInUse", "The bytes of that file that are in use."),
          F::field("dbSizeUnused", "int", "The bytes of that file that defragmentation would free.",
                   unusedSizeOf),
          F::field("quota", "int",
                   "The database size at which it stops accepting writes, from the status or else from its "
                   "settings.",
                   quotaOf),
      }};
  return type;
}

const RecordType& Alarm::recordType() {
  using F = FieldsOf<Alarm>;
  static const RecordType type = {
      "Alarm",
      "An alarm that `etcdctl alarm list`, a status or a health check reports.",
      {
          F::field("name", "string{NOSPACE,CORRUPT,NONE}",
                   "`NOSPACE` or `CORRUPT`. `NONE` stands for any other number in the alarm list.",
                   &Alarm::name),
          F::field("member", "Member?", "The member that raised it.",
                   [](const Alarm& a) { return memberWithId(a.cluster, a.memberId.asUint()); }),
          F::field("owner", "string", "The name of that member, to use in messages.",
                   [](const Alarm& a) {
                     if (a.memberId.isNull()) return Value::string("a member");
                     const auto& removed = a.cluster.assumed().removedOwnersById;
                     if (removed.contains(a.memberId.asUint()))
                       return Value::string(removed.at(a.memberId.asUint()));
                     const Value name = partyWithId(a.cluster, hexOf(a.memberId).str());
                     return name.isPresent() ? name : Value::string("member " + hexOf(a.memberId).str());
                   }),
      }};
  return type;
}

Value findStatuses(const Cluster& cluster) {
  const Values& outputs = cluster.overlay().etcdctl(EtcdctlCommand::EndpointStatus);
  Values statuses;
  for (size_t sample = 0; sample < outputs.size(); ++sample) {
    for (const Value& item : outputs[sample].items()) {
      if (networkUrls(item["Endpoint"]).items().empty()) continue;
      if (cluster.assumed().removedOwnersById.contains(item["Status"]["header"]["member_id"].asUint()))
        continue;
      auto& status = cluster.add<Status>();
      status.endpoint = item["Endpoint"];
      status.fields = item["Status"];
      status.sample = static_cast<int64_t>(sample);
      std::erase_if(statuses, [&status](const Value& known) {
        return isSame(recordIn<Status>(known)->memberId(), status.memberId());
      });
      statuses.push_back(status.self());
    }
  }
  std::ranges::stable_sort(statuses, {},
                           [](const Value& status) { return recordIn<Status>(status)->endpoint.str(); });
  return statuses.empty() ? Value::list({}, {std::string(missing::kEndpointStatus)})
                          : Value::list(std::move(statuses)).at(outputs.back().span());
}

Value findProbes(const Cluster& cluster) {
  Values probes;
  for (const Value& output : cluster.overlay().etcdctl(EtcdctlCommand::EndpointHealth)) {
    for (const Value& probe : output.items()) {
      if (probe["endpoint"].isString() && networkUrls(probe["endpoint"]).items().empty()) continue;
      // Masked endpoints look equal even if they differ.
      const bool isIdentified = probe["endpoint"].isString() && !hostOfUrl(probe["endpoint"]).isUnknown();
      if (isIdentified)
        std::erase_if(probes,
                      [&probe](const Value& known) { return isSame(known["endpoint"], probe["endpoint"]); });
      probes.push_back(probe);
    }
  }
  return Value::list(std::move(probes));
}

Value findAlarms(const Cluster& cluster) {
  AlarmList alarms(cluster);
  const Values& outputs = cluster.overlay().etcdctl(EtcdctlCommand::AlarmList);
  for (const Value& output : outputs) {
    for (const Value& entry : output.items())
      alarms.add(nameOfAlarm(entry["alarm"]), entry["memberID"].asUint() != 0 ? entry["memberID"] : Value());
  }
  for (const Status* status : recordsIn<Status>(cluster.memo(findStatuses))) {
    const Value errors = status->fields["errors"];
    for (const Value& error : errors.items()) alarms.addFromError(error);
  }
  for (const Value& probe : cluster.memo(findProbes).items()) alarms.addFromError(probe["error"]);
  const bool isListed = !std::ranges::all_of(outputs, &Value::isPartial);
  return Value::list(std::move(alarms.items),
                     isListed ? Missing() : Missing{std::string(missing::kAlarmList)});
}

Value hexOf(const Value& id) {
  return id.isNumber() ? Value::string(fmt::format("{:x}", id.asUint())).at(id.span()) : id;
}

}  // namespace etcdlint
