#pragma once

#include "evidence/assumptions.h"
#include "model/cluster.h"
#include "model/model_record.h"

// A Member is one entry of etcd's member list, joined with its node and its status. Without the list, a
// member is built from other evidence and has fewer fields. Like every record, it belongs to its cluster's
// thread.

namespace etcdlint {

struct Member : ModelRecord<Member> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  // Returns its name. An unstarted member has none, so its peer URL is used.
  Value label() const override;

  Value name() const;
  Value id() const;
  Value hexId() const;
  Value peerUrls() const;
  Value peerHost() const;
  const Value& hosts() const;
  // Returns true if one of its client URLs has the host and port of this URL.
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

  // Its entry in the member list. Without the list, this has only the keys that other evidence gives.
  Value entry;

 private:
  LazyValue hosts_;
};

// Each of these returns the matching member. Without a match, it returns null, or unknown if evidence is
// missing.
Value memberWithId(const Cluster& cluster, uint64_t id);
Value memberOnHost(const Cluster& cluster, const Value& host);
Value memberAt(const Cluster& cluster, const Value& url);

// Returns the address of the installer's bootstrap member if `etcd-endpoints` still names it, or else null.
Value bootstrapAddress(const Cluster& cluster);

}  // namespace etcdlint
