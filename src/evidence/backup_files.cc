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

bool BackupFiles::add(PeekedFile& file, Problems& problems) {
  static const RE2 possibleName(R"((?i)^db$|\.(?:db|bak)(?:\.gz)?$|snapshot|backup|^on-demand-)");
  static const RE2 certainName(R"((?i)(?:snapshot|etcd).*\.db(?:\.gz)?)");
  const std::string_view leaf = leafOf(file.path);
  if (isResourceArchiveName(leaf)) {
    ResourceArchive archive{file.name, file.path, file.isGiven};
    ResourceCollector collector(archive, file.allowance);
    archive.fault = walkNested(file, collector, problems);
    archives.push_back(std::move(archive));
    return true;
  }
  // etcd writes a .part until it is done, and a node's live database is no backup.
  const bool isLive = leaf == "db" && contains(file.path, "/var/lib/");
  if (!file.isGiven && (!RE2::PartialMatch(leaf, possibleName) || leaf.ends_with(".part") || isLive))
    return false;
  const bool isCertain = RE2::FullMatch(leaf, certainName) || (file.isGiven && leaf.ends_with(".db"));
  const auto read = [&](SourceFile& content) {
    const SnapshotFacts facts = readSnapshot(content);
    if (isCertain || file.isGiven || (facts.validMetaPages > 0 && facts.isEtcds.value_or(true)))
      snapshots.push_back({file.name, file.path, file.isGiven, facts});
  };
  if (!file.isGiven && leaf.ends_with(".db.gz")) {
    readDecompressed(file, read);
  } else if (isCertain || hasBoltMagic(file.peek(kBoltMagicEnd))) {
    read(file);
  } else {
    return false;
  }
  return true;
}

}  // namespace etcdlint
