#pragma once

#include <string>

#include "evidence/backup_files.h"
#include "model/model_record.h"

namespace etcdlint {

struct Snapshot : ModelRecord<Snapshot> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return name; }

  // When it was taken; unknown if neither its name nor its file says.
  Value takenAt() const;
  bool isStaged() const { return file->isStaged(); }

  Value name;
  const SnapshotFile* file = nullptr;
};

Value findSnapshots(const Cluster& cluster);

// The name of a file with no lines, pointing at the file.
Value nameOfBinary(const std::string& fileName);

}  // namespace etcdlint
