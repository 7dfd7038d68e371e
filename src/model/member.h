#pragma once

#include "model/cluster.h"

namespace etcdlint {

struct Member : Part<Member> {
  using Part::Part;
  static const RecordType& recordType();
  // An unstarted member has no name, so it goes by its peer URL.
  Value label() const override;

  Value name() const;
  Value hexId() const;
  Value peerHost() const;
  const Value& hosts() const;
  Value isLearner() const;
  bool isStarted() const { return !entry["name"].str().empty(); }
  bool isBootstrap() const { return entry["name"].str() == "etcd-bootstrap"; }
  Value node() const;
  Value status() const;
  Value isHealthy() const;
  Value isLeader() const;

  Value entry;  // As the member list gives it.

 private:
  LazyValue hosts_;
};

struct Alarm : Part<Alarm> {
  using Part::Part;
  static const RecordType& recordType();
  Value label() const override;

  Value entry;
};

Value findMembers(const Cluster& cluster);
Value findAlarms(const Cluster& cluster);
Value etcdVersions(const Cluster& cluster);

// Joins. Each gives a member, null or unknown.
Value memberWithId(const Cluster& cluster, uint64_t id);
Value memberAt(const Cluster& cluster, const Value& url);

// The address of the installer's temporary member, while `etcd-endpoints` still names it.
Value bootstrapAddress(const Cluster& cluster);

}  // namespace etcdlint
