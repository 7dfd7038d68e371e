#include "evidence/backup_files.h"

#include <re2/re2.h>

#include "base/strings.h"
#include "evidence/node_tree.h"
#include "read/document/decode.h"
#include "read/storage/bbolt.h"
#include "source/archive.h"
#include "source/decompress.h"
#include "source/path.h"

namespace etcdlint {
namespace {

bool isResourceArchiveName(std::string_view leaf) {
  return leaf.starts_with("static_kuberesources") && leaf.ends_with(".tar.gz");
}

bool isNamedAsSnapshot(const SourceFile& file) {
  static const RE2 name(R"((?i)(?:snapshot|etcd).*\.db(?:\.gz)?)");
  return RE2::FullMatch(leafOf(file.path), name) || (file.isGiven && file.path.ends_with(".db"));
}

// A file that the user names has already been decompressed.
bool isCompressedDatabase(const SourceFile& file) { return !file.isGiven && file.path.ends_with(".db.gz"); }

class ResourceCollector : public Visitor {
 public:
  ResourceCollector(ResourceArchive& archive, Allowance& ofPath) : Visitor(ofPath), archive_(archive) {}

  bool wantsFolder(std::string_view /*path*/) override { return true; }
  void visit(SourceFile& file) override {
    static const RE2 wanted(R"(/etcd-pod-\d+/(?:etcd-pod\.yaml|secrets/[^/]+/etcd-peer-[^/]+\.crt)$)");
    if (file.isGiven) return;
    archive_.members.insert(file.path.substr(std::min(archive_.path.size() + 2, file.path.size())));
    if (RE2::PartialMatch(file.path, wanted))
      archive_.etcdFiles[std::string(leafOf(file.path))] = decodeText(file.name, file.readAll());
  }

 private:
  ResourceArchive& archive_;
};

}  // namespace

bool isBackupName(std::string_view leaf) { return leaf.ends_with(".db") || isResourceArchiveName(leaf); }

bool SnapshotFile::isStaged() const { return path.ends_with(places::kStagedSnapshot); }

bool mayBeBackup(PeekedFile& file) {
  static const RE2 possibleName(R"((?i)^db$|\.(?:db|bak)(?:\.gz)?$|snapshot|backup|^on-demand-)");
  const std::string_view leaf = leafOf(file.path);
  if (isResourceArchiveName(leaf)) return true;
  // etcd writes to a .part file until the snapshot is complete, and a node's live database is not a backup.
  const bool isLive = leaf == "db" && contains(file.path, "/var/lib/");
  if (!file.isGiven && (!RE2::PartialMatch(leaf, possibleName) || leaf.ends_with(".part") || isLive))
    return false;
  return isCompressedDatabase(file) || isNamedAsSnapshot(file) || hasBoltMagic(file.peek(kBoltMagicEnd));
}

bool BackupFiles::add(SourceFile& file, Problems& problems) {
  if (isResourceArchiveName(leafOf(file.path))) {
    ResourceArchive archive{file.name, file.path, file.isGiven};
    ResourceCollector collector(archive, file.allowance);
    archive.fault = walkNested(file, collector, problems);
    archives.push_back(std::move(archive));
    return true;
  }
  SnapshotFacts facts;
  const auto read = [&facts](SourceFile& content) { facts = readSnapshot(content); };
  if (isCompressedDatabase(file)) {
    readDecompressed(file, read);
  } else {
    read(file);
  }
  const bool isSnapshot =
      file.isGiven || isNamedAsSnapshot(file) || (facts.validMetaPages > 0 && facts.isEtcds.value_or(true));
  if (isSnapshot) snapshots.push_back({file.name, file.path, file.isGiven, facts});
  return isSnapshot;
}

}  // namespace etcdlint
