#pragma once

#include "model/model_record.h"

// The output of `etcdctl endpoint status`, `endpoint health` and `alarm list`. Like every record, a Status or
// an Alarm belongs to its cluster's thread. Call the find functions through Cluster::memo().

namespace etcdlint {

// One member's own report. The fields differ between etcdctl's output formats, and an absent field is
// unknown.
struct Status : ModelRecord<Status> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return endpoint; }

  Value field(std::string_view name) const;
  Value memberId() const { return fields["header"]["member_id"]; }
  Value member() const;
  Value isLeader() const;
  Value hasLeader() const;
  Value owner() const;

  Value endpoint;
  Value fields;
  int64_t sample = 0;
};

struct Alarm : ModelRecord<Alarm> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return name; }

  Value name;
  Value memberId;  // Null if the alarm is known only from a health check.
};

// Returns each member's last status in the input.
Value findStatuses(const Cluster& cluster);
// Returns the last result of `endpoint health` for each endpoint, except for unix sockets.
Value findProbes(const Cluster& cluster);
// Returns the alarms that the alarm list, a status or a health check reports.
Value findAlarms(const Cluster& cluster);

// Returns an ID in hex, as logs and tables print it. A value that is not a number is returned unchanged.
Value hexOf(const Value& id);

}  // namespace etcdlint
