#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "read/storage/snapshot.h"
#include "value/text.h"

namespace etcdlint {

struct SnapshotFile {
  std::string name;
  std::string path;
  bool isGiven = false;
  SnapshotFacts facts;
  std::optional<int64_t> modified = {};  // For one that lies outside the input.

  bool isStaged() const;
};

// A `static_kuberesources` archive. Its keys are never kept.
struct ResourceArchive {
  std::string name;
  std::string path;
  bool isGiven = false;
  std::optional<std::string> fault = {};
  std::set<std::string> members = {};
  std::map<std::string, TextPtr> etcdFiles =
      {};  // etcd's manifest and peer certificates, by their own names.
};

struct BackupFiles {
  // Reads a file that `mayBeBackup` accepts. Returns false if it is another program's. Throws ReadError.
  bool add(SourceFile& file, Problems& problems);

  std::vector<SnapshotFile> snapshots;
  std::vector<ResourceArchive> archives;
};

// Returns whether the name and the first bytes suggest a snapshot or a backup's archive. Throws ReadError.
bool mayBeBackup(PeekedFile& file);

// Whether a file that the user names is to be taken as it is, even if it is empty or an archive.
bool isBackupName(std::string_view leaf);

}  // namespace etcdlint
