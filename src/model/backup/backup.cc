#include "model/backup/backup.h"

#include <re2/re2.h>

#include <algorithm>
#include <cstring>
#include <map>

#include "base/strings.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "model/backup/snapshot.h"
#include "model/cluster.h"
#include "model/config/container.h"
#include "model/openshift/variables.h"
#include "model/pki/certificate.h"
#include "read/document/documents.h"
#include "source/path.h"

namespace etcdlint {
namespace {

// Returns the timestamp in a file name that `cluster-backup.sh` wrote, or null for any other name.
Value stampOf(const Value& name) {
  static const RE2 pattern(
      R"((?:snapshot|static_kuberesources)_(\d{4}-\d\d-\d\d_\d{6})(?:__POSSIBLY_DIRTY__)?\.(?:db|tar\.gz))");
  std::string stamp;
  return RE2::FullMatch(name.str(), pattern, &stamp) ? name.slice(stamp) : Value();
}

Value snapshotName(const Backup& backup) { return through<Snapshot>(backup.snapshot, &Snapshot::name); }

// Returns the archive's name, or null if the folder has none. If the user gave single files, their folder may
// still hold an archive, so the result is unknown.
Value archiveName(const Backup& backup) {
  if (backup.archive != nullptr) return nameOfBinary(backup.archive->name);
  return backup.isWholeFolder ? Value() : Value::unknown(missing::kBackupFolder);
}

// Orders names as `ls -v` does. The restore script uses the last file in that order.
bool comesBefore(const std::string& a, const std::string& b) { return strverscmp(a.c_str(), b.c_str()) < 0; }

bool isPickedByScript(const std::string& name) {
  return name.starts_with("snapshot") && name.ends_with(".db");
}

void pickSnapshot(Backup& backup, const Snapshot& other) {
  const auto* known = recordIn<Snapshot>(backup.snapshot);
  const bool isByScript = backup.archive != nullptr;
  if (isByScript && !isPickedByScript(other.name.str())) return;
  if (known == nullptr || (isByScript ? comesBefore(known->name.str(), other.name.str())
                                      : known->takenAt().asTime() <= other.takenAt().asTime()))
    backup.snapshot = other.self();
}

Value absentManifests(const Backup& backup) {
  if (backup.archive == nullptr) return Value::unknown(missing::kBackupFolder);
  std::vector<std::string> absent;
  for (const std::string component :
       {"etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler"}) {
    const RE2 manifest("static-pod-resources/" + component + R"(-pod-\d+/)" + component + R"(-pod\.yaml)");
    if (std::ranges::none_of(backup.archive->members,
                             [&manifest](const std::string& path) { return RE2::FullMatch(path, manifest); }))
      absent.push_back(component + "-pod.yaml");
  }
  return stringList(absent);
}

TextPtr etcdFileOf(const Backup& backup, const std::string& name) {
  if (backup.archive == nullptr) return nullptr;
  const auto found = backup.archive->etcdFiles.find(name);
  return found != backup.archive->etcdFiles.end() ? found->second : nullptr;
}

Value peerCertificateIn(const Backup& backup, const Value& nodeName) {
  const TextPtr text = etcdFileOf(backup, "etcd-peer-" + nodeName.str() + ".crt");
  const std::vector<LocatedCertificate> found = backup.cluster.overlay().certificatesIn(text);
  if (found.empty()) return {};
  auto& certificate = backup.cluster.add<Certificate>();
  certificate.name = "etcd-peer-" + nodeName.str();
  certificate.origin = certificate.name + " in the backup";
  certificate.role = "peer";
  certificate.nodeName = nodeName.str();
  certificate.span = found.front().span;
  certificate.setContent(found);
  return certificate.self();
}

}  // namespace

Value Backup::label() const { return snapshot.isNull() ? nameOfBinary(archive->name) : snapshotName(*this); }

const Value& Backup::pod() const {
  return pod_.get([this] {
    const Value document = readEmbedded(etcdFileOf(*this, "etcd-pod.yaml"), cluster.problems());
    return document["spec"].isPresent() ? document : Value::unknown(missing::kBackupFolder);
  });
}

const RecordType& Backup::recordType() {
  using F = FieldsOf<Backup>;
  static const RecordType type = {
      "Backup",
      "The backup in one folder: the files that OpenShift's `cluster-restore.sh` would use, or else the "
      "newest snapshot.",
      {
          F::field("snapshot", "Snapshot?", "Its snapshot.",
                   [](const Backup& b) {
                     return b.isWholeFolder ? b.snapshot : orUnknown(b.snapshot, missing::kBackupFolder);
                   }),
          F::field("archive", "string?", "The name of its `static_kuberesources` archive.", archiveName),
          F::field("hasArchive", "bool", "Its archive is in the input.",
                   [](const Backup& b) { return Value::boolean(b.archive != nullptr); }),
          F::field("snapshotStamp", "string?",
                   "The time in the snapshot's name, if `cluster-backup.sh` named it.",
                   [](const Backup& b) { return stampOf(snapshotName(b)); }),
          F::field("archiveStamp", "string?",
                   "The time in the archive's name, if `cluster-backup.sh` named it.",
                   [](const Backup& b) { return stampOf(archiveName(b)); }),
          F::field("isNewest", "bool", "No other backup in the input is newer.",
                   [](const Backup& b) { return Value::boolean(b.isNewest); }),
          F::field("archiveFault", "string",
                   "Why the archive cannot be read, as the end of a sentence; empty if it can.",
                   [](const Backup& b) {
                     return Value::string(b.archive != nullptr ? b.archive->fault.value_or("") : "");
                   }),
          F::field("absentManifests", "list<string>",
                   "Which of the four control-plane manifests the archive lacks.", absentManifests),
          F::field("variables", "Variables", "The variables of the archive's etcd manifest.",
                   [](const Backup& b) {
                     return variablesOfPod(b.cluster, b.pod(), "the backup's manifest", false);
                   }),
          F::field("image", "string", "The etcd image in the archive's etcd manifest.",
                   [](const Backup& b) {
                     return b.pod().isUnknown()
                                ? b.pod()
                                : orUnknown(etcdContainerOf(b.pod())["image"], missing::kBackupFolder);
                   }),
          F::method("peerCertificate", "string", "Certificate?",
                    "The archive's peer certificate for the node of this name.", peerCertificateIn),
      }};
  return type;
}

Value findBackups(const Cluster& cluster) {
  std::map<std::string_view, Backup*> byFolder;
  const auto backupOf = [&](const std::string& path, bool isGiven) -> Backup& {
    Backup*& backup = byFolder[parentOf(path)];
    if (backup == nullptr) backup = &cluster.add<Backup>();
    backup->isWholeFolder = backup->isWholeFolder || !isGiven;
    return *backup;
  };
  for (const ResourceArchive& archive : cluster.overlay().backups.archives) {
    Backup& backup = backupOf(archive.path, archive.isGiven);
    if (backup.archive == nullptr || comesBefore(backup.archive->path, archive.path))
      backup.archive = &archive;
  }
  for (const Snapshot* snapshot : recordsIn<Snapshot>(cluster.memo(findSnapshots))) {
    if (!snapshot->isStaged())
      pickSnapshot(backupOf(snapshot->file->path, snapshot->file->isGiven), *snapshot);
  }
  if (byFolder.empty()) return Value::list({}, {std::string(missing::kBackup)});
  const auto timeOf = [](const auto& entry) {
    return through<Snapshot>(entry.second->snapshot, &Snapshot::takenAt).asTime();
  };
  std::ranges::max_element(byFolder, {}, timeOf)->second->isNewest = true;
  Values backups;
  for (const auto& [folder, backup] : byFolder) backups.push_back(backup->self());
  return Value::list(std::move(backups));
}

}  // namespace etcdlint
