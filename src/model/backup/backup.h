#pragma once

#include "evidence/backup_files.h"
#include "model/model_record.h"

// A backup is the snapshot and the archive that a restore would use from one folder.
// The records belong to one Cluster and its thread.
namespace etcdlint {

struct Backup : ModelRecord<Backup> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override;

  // Returns the etcd pod in its archive, or unknown if there is none.
  const Value& pod() const;

  Value snapshot;  // Null if the folder has none.
  const ResourceArchive* archive = nullptr;
  bool isWholeFolder = false;  // The user gave the folder, not single files.
  bool isNewest = false;

 private:
  LazyValue pod_;
};

// Returns one backup for each folder with a snapshot or an archive.
Value findBackups(const Cluster& cluster);

}  // namespace etcdlint
