#pragma once

#include <string>

#include "evidence/backup_files.h"
#include "model/model_record.h"

// A snapshot is a saved copy of etcd's database. Its record interprets the facts that the scan read from the
// file. The records belong to one Cluster and its thread.
namespace etcdlint {

struct Snapshot : ModelRecord<Snapshot> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return name; }

  // Returns the time in its name, or else the file's modification time, or else unknown.
  Value takenAt() const;
  bool isStaged() const { return file->isStaged(); }

  Value name;
  const SnapshotFile* file = nullptr;
};

// Returns every snapshot in the input, ordered by path.
Value findSnapshots(const Cluster& cluster);

// Returns the base name of a binary file, as a value that points at the file.
Value nameOfBinary(const std::string& fileName);

}  // namespace etcdlint
