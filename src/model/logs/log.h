#pragma once

#include <string>
#include <vector>

#include "evidence/evidence.h"
#include "model/model_record.h"

namespace etcdlint {

// One container's log, or one stretch of a log in a paste.
struct Log : ModelRecord<Log> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return Value::string(scanned->origin.file); }

  // In the order of their last lines.
  const std::vector<LogMatches>& matchesOf(const std::string& signature) const;
  // A group's value in the signature's last match, or null.
  Value lastGroup(const std::string& signature, std::string_view group) const;
  bool isEtcds() const { return scanned->origin.container == "etcd"; }
  // The name of the node that wrote it; null if nothing tells.
  const Value& writer() const;
  Value owner() const;
  // The logs of the same container on the same node, this one among them.
  std::vector<const Log*> siblings() const;

  const ScannedLog* scanned = nullptr;

 private:
  LazyValue writer_;
};

Value findLogs(const Cluster& cluster);

// The name under which the member with this ID, or at one of these hosts, wrote a log; else null.
Value loggedNameOf(const Cluster& cluster, const Value& hexId, const Value& hosts);

// The best name for whoever is at this host or has this ID: a node's, else a member's, else an address.
// Null if neither the cluster nor its logs know them.
Value partyAt(const Cluster& cluster, const Value& host);
Value partyWithId(const Cluster& cluster, std::string_view hexId);

}  // namespace etcdlint
