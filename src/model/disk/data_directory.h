#pragma once

#include <string>

#include "model/model_record.h"

namespace etcdlint {

struct NodeFiles;

struct DataDirectory : ModelRecord<DataDirectory> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return path; }

  Value path;  // On the node; unknown if it cannot be told.
  Value hasData;
  Value hasLog;
  Value isEmpty;
  Value clusterId;
  Value memberId;
};

Value addDataDirectory(const NodeFiles& files);

}  // namespace etcdlint
