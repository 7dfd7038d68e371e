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
  const std::vector<const Log*>& siblings() const;
  // Returns true if the last of `later`, in this log, was written after the last of `earlier`.
  bool hasAfter(const LogMatches& later, const Log& earlierLog, const LogMatches& earlier) const;
  // Returns true if a sibling has this message after the last of these lines of this log.
  bool isFollowedBy(const LogMatches& lines, const char* messageId) const;
  // Returns true if the member logged a successful start after the last of these lines.
  bool hasStartedSince(const LogMatches& lines) const;

  const ScannedLog* scanned = nullptr;
  mutable std::map<std::string, Values> searchesBySignature;  // findLogSearches() fills it.

 private:
  LazyValue writer_;
  mutable std::vector<const Log*> siblings_;
};

// Returns every log. The list is always partial, because more logs may exist.
Value findLogs(const Cluster& cluster);

// Returns an empty list that lacks the log of each running member whose log is not in the input. If the input
// has no member's log at all, the list is complete, because findLogs() already says that logs are missing.
Value findMissingMemberLogs(const Cluster& cluster);

// Returns the name under which the member with this ID, or at one of these hosts, wrote a log. Returns null
// if it wrote none.
Value loggedNameOf(const Cluster& cluster, const Value& hexId, const Value& hosts);

// Return the name of the party at this host or with this ID: a node's name if possible, then a member's name,
// then an address. They return null if the cluster and its logs do not know the party.
Value partyAt(const Cluster& cluster, const Value& host);
Value partyWithId(const Cluster& cluster, std::string_view hexId);

}  // namespace etcdlint
