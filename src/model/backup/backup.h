#pragma once

#include "evidence/backup_files.h"
#include "model/model_record.h"

namespace etcdlint {

// The backup files of one folder, reduced to those that a restore would use.
struct Backup : ModelRecord<Backup> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override;

  // The etcd pod in its archive; unknown without one.
  const Value& pod() const;

  Value snapshot;  // Null without one.
  const ResourceArchive* archive = nullptr;
  bool isWholeFolder = false;  // Its files were not named one by one.
  bool isNewest = false;

 private:
  LazyValue pod_;
};

Value findBackups(const Cluster& cluster);

}  // namespace etcdlint
