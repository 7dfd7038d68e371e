#pragma once

#include "evidence/assumptions.h"
#include "model/cluster.h"
#include "model/model_record.h"

namespace etcdlint {

struct Member : ModelRecord<Member> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  // An unstarted member has no name, so it goes by its peer URL.
  Value label() const override;

  Value name() const;
  Value hexId() const;
  Value peerUrls() const;
  Value peerHost() const;
  const Value& hosts() const;
  // Whether a client that dials this URL reaches it.
  bool servesAt(const Value& url) const;
  Value isLearner() const;
  bool isListed() const { return entry["peerURLs"].isPresent(); }
  bool isStarted() const { return !isListed() || !entry["name"].str().empty(); }
  // Returns the name under which a step of `admit` added the member, or null.
  Value addedName() const;
  bool isAdded() const { return addedName().isString(); }
  bool isBootstrap() const { return entry["name"].str() == "etcd-bootstrap"; }
  Value node() const;
  Value owner() const;
  Value status() const;
  Value version() const;
  Value quota() const;

  // As the member list gives it. Without the list, as much of that as other evidence shows.
  Value entry;

 private:
  LazyValue hosts_;
};

// Joins. Each gives a member, null or unknown.
Value memberWithId(const Cluster& cluster, uint64_t id);
Value memberOnHost(const Cluster& cluster, const Value& host);
Value memberAt(const Cluster& cluster, const Value& url);

// The address of the installer's temporary member, while `etcd-endpoints` still names it.
Value bootstrapAddress(const Cluster& cluster);

}  // namespace etcdlint
