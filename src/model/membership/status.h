#pragma once

#include "model/model_record.h"

namespace etcdlint {

// What one member said of itself. Each form of etcdctl's output has other fields; an absent one is unknown.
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
  Value memberId;  // Null if only a health probe shows the alarm.
};

// The last status given for each member.
Value findStatuses(const Cluster& cluster);
// The items of `endpoint health`: the last given for each endpoint, without unix sockets.
Value findProbes(const Cluster& cluster);
Value findAlarms(const Cluster& cluster);

// An ID as logs and tables spell it. Anything but a number passes through.
Value hexOf(const Value& id);

}  // namespace etcdlint
