#pragma once

#include <string>

#include "model/logs/log.h"

namespace etcdlint {

// What one signature found in one log, for one value of its named groups.
struct LogSearch : ModelRecord<LogSearch> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return matches->lastMatch.isNull() ? log->label() : matches->lastMatch; }

  bool isCurrent() const;
  // Who the lines are about, as far as the cluster or its logs know them; else null.
  const Value& knownPeer() const;
  Value peer() const;

  const Log* log = nullptr;
  std::string signature;
  const LogMatches* matches = nullptr;

 private:
  LazyValue knownPeer_;
};

// The searches of every log that the signature is bound to; a log with no match gives one of count 0.
// Logs are never known to be all there, so the list is partial.
Value findLogSearches(const Cluster& cluster, const std::string& signature);

// The items of a list that a log line prints: "a" "b", or "a","b", or a, b.
Values loggedItems(const Value& text);

}  // namespace etcdlint
