#pragma once

#include <optional>
#include <string>

#include "evidence/assumptions.h"
#include "model/membership/member.h"

namespace etcdlint {

Health healthOf(const Member& member);

// What the etcd operator's conditions say: "2 of 3 members are available, master-2 is unhealthy".
struct OperatorsView {
  Value text;  // Null if they say nothing.
  int64_t started = 0;
  int64_t available = 0;
  Values unhealthy;  // Names.
};

OperatorsView operatorsViewOf(const Cluster& cluster);

// Bounds on the healthy voters, so that one unprobed member does not leave everything unknown.
struct Quorum : ModelRecord<Quorum> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return Value::string("quorum").at(source); }

  int64_t needed() const { return voters / 2 + 1; }
  Value reaches(int64_t count) const;
  Value isHeld() const { return reaches(needed()); }
  Value hasSpare() const { return reaches(needed() + 1); }

  Span source;
  int64_t voters = 0;
  int64_t healthyAtLeast = 0;
  int64_t healthyAtMost = 0;
};

// Unknown if nothing gives the number of voters.
Value findQuorum(const Cluster& cluster);

}  // namespace etcdlint
