#pragma once

#include <string>

#include "model/cluster.h"

namespace etcdlint {

struct ScannedLog;

// What one signature found in one log.
struct LogSearch : Part<LogSearch> {
  using Part::Part;
  static const RecordType& recordType();
  Value label() const override;

  const ScannedLog* log = nullptr;
};

// One search for each log that the signature is bound to. Logs are never known to be all there, so the
// list is partial.
Value findLogSearches(const Cluster& cluster, const std::string& signatureId);

}  // namespace etcdlint
