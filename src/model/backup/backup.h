#pragma once

#include "model/backup/backup_files.h"
#include "model/part.h"

namespace etcdlint {

// The backup files of one folder, reduced to those that a restore would use.
struct Backup : Part<Backup> {
  using Part::Part;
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
