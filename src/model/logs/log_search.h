#pragma once

#include <string>

#include "model/logs/log.h"

// A LogSearch is what a rule sees of a signature: its lines in one log. Records belong to one Cluster and
// its thread.
namespace etcdlint {

// The lines of one log that match one signature and have the same values in its named groups.
struct LogSearch : ModelRecord<LogSearch> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return matches->lastMatch.isNull() ? log->label() : matches->lastMatch; }

  bool isCurrent() const;
  bool hasMatchInLast(int64_t seconds) const;
  // Returns the name of the party that the lines are about, or null if the cluster and its logs do not know
  // it.
  const Value& knownPeer() const;
  // Returns the same name, or else the address or ID in the lines.
  Value peer() const;

  const Log* log = nullptr;
  std::string signature;
  const LogMatches* matches = nullptr;
  LogMatches folded;  // `matches` points here if the search counts several values of the groups together.

 private:
  LazyValue knownPeer_;
};

// Returns the searches of every log in which the signature was looked for. A log with no match gives one with
// a count of 0. The list is always partial, because more logs may exist.
Value findLogSearches(const Cluster& cluster, const std::string& signature);

// Returns the items of a list in a log line, in any of these forms: "a" "b", or "a","b", or a, b.
Values loggedItems(const Value& text);

}  // namespace etcdlint
