#pragma once

#include <string>

#include "model/model_record.h"

// The state of a node's etcd data directory, and the IDs that it stores. The database is not opened. The
// records belong to their Cluster's thread.

namespace etcdlint {

struct NodeFiles;

struct DataDirectory : ModelRecord<DataDirectory> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return path; }

  Value path;  // The path on the node, or unknown.
  Value hasData;
  Value hasLog;
  Value isEmpty;
  Value clusterId;
  Value memberId;
};

Value addDataDirectory(const NodeFiles& files);

}  // namespace etcdlint
