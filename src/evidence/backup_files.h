#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "read/storage/snapshot.h"
#include "value/text.h"

// The snapshots and resource archives found in the input. Only the scan adds to the shared BackupFiles; after
// that, any thread may read it. An Overlay changes only its own copy.
namespace etcdlint {

struct SnapshotFile {
  std::string name;
  std::string path;
  bool isGiven = false;
  SnapshotFacts facts;
  std::optional<int64_t> modified = {};  // Set only for a snapshot outside the input.

  bool isStaged() const;
};

// A `static_kuberesources` archive. Its private keys are never kept.
struct ResourceArchive {
  std::string name;
  std::string path;
  bool isGiven = false;
  std::optional<std::string> fault = {};
  std::set<std::string> members = {};
  // etcd's manifest and peer certificates, by file name.
  std::map<std::string, TextPtr> etcdFiles = {};
};

struct BackupFiles {
  // Reads a file that `mayBeBackup` accepts. Returns false if it belongs to another program. Throws
  // ReadError.
  bool add(SourceFile& file, Problems& problems);

  std::vector<SnapshotFile> snapshots;
  std::vector<ResourceArchive> archives;
};

// Returns whether the name and the first bytes suggest a snapshot or a backup's archive. Throws ReadError.
bool mayBeBackup(PeekedFile& file);

// Returns whether a file with this name, if the user names it, is read as a backup even when it is empty or
// an archive.
bool isBackupName(std::string_view leaf);

}  // namespace etcdlint
