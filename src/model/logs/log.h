#pragma once

#include <string>
#include <vector>

#include "evidence/evidence.h"
#include "model/model_record.h"

// The logs that were scanned, and the names of the nodes and members that wrote them or appear in them.
// Records belong to one Cluster and its thread.
namespace etcdlint {

// One container's log, or one section of a log in a paste.
struct Log : ModelRecord<Log> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return Value::string(scanned->origin.file); }

  // Returns the signature's matches, in the order of their last lines.
  const std::vector<LogMatches>& matchesOf(const std::string& signature) const;
  // Returns a group's value in the signature's last match, or null.
  Value lastGroup(const std::string& signature, std::string_view group) const;
  bool isEtcds() const { return scanned->origin.container == "etcd"; }
  // Returns the name of the node or member that wrote the log, or null if it is not known.
  const Value& writer() const;
  // Returns the writer, or else a description such as "this member".
  Value owner() const;
  // Returns the logs of the same container on the same node, including this one.
  std::vector<const Log*> siblings() const;

  const ScannedLog* scanned = nullptr;

 private:
  LazyValue writer_;
};

// Returns every log. The list is always partial, because more logs may exist.
Value findLogs(const Cluster& cluster);

// Returns the name under which the member with this ID, or at one of these hosts, wrote a log. Returns null
// if it wrote none.
Value loggedNameOf(const Cluster& cluster, const Value& hexId, const Value& hosts);

// Return the name of the party at this host or with this ID: a node's name if possible, then a member's name,
// then an address. They return null if the cluster and its logs do not know the party.
Value partyAt(const Cluster& cluster, const Value& host);
Value partyWithId(const Cluster& cluster, std::string_view hexId);

}  // namespace etcdlint
