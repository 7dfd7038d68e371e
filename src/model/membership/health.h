#pragma once

#include <optional>
#include <string>

#include "evidence/assumptions.h"
#include "model/membership/member.h"

// Decides from the available evidence whether each member is healthy, and whether the voters have quorum.
// Call these functions on the cluster's thread.

namespace etcdlint {

// Returns the member's health. The description of the field `Member.isHealthy` gives the order of the
// evidence.
Health healthOf(const Member& member);

// The member counts in the etcd operator's conditions, such as "2 of 3 members are available, master-2 is
// unhealthy".
struct OperatorsView {
  Value text;  // Null if no condition has such a message.
  int64_t started = 0;
  int64_t available = 0;
  Values unhealthy;  // The names of the unhealthy members.
};

OperatorsView operatorsViewOf(const Cluster& cluster);

// A lower and an upper bound on the number of healthy voters. With bounds, quorum can be decided even if the
// health of some members is unknown.
struct Quorum : ModelRecord<Quorum> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return Value::string("quorum").at(source); }

  int64_t needed() const { return voters / 2 + 1; }
  // Returns whether at least `count` voters are healthy, or unknown if the bounds do not decide that.
  Value reaches(int64_t count) const;
  Value isHeld() const { return reaches(needed()); }
  Value hasSpare() const { return reaches(needed() + 1); }

  Span source;
  int64_t voters = 0;
  int64_t healthyAtLeast = 0;
  int64_t healthyAtMost = 0;
};

// Returns the Quorum record, or unknown if the input does not give the number of voters.
Value findQuorum(const Cluster& cluster);

}  // namespace etcdlint
