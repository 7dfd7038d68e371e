#include "step/restore_step.h"

#include <algorithm>

#include "distribution/missing.h"
#include "model/backup/backup.h"
#include "model/backup/snapshot.h"
#include "model/distribution_search.h"
#include "scan/gather.h"

namespace etcdlint {

void setBackupsAside(Overlay& overlay) {
  std::erase_if(overlay.backups.snapshots, [](const SnapshotFile& file) { return !file.isStaged(); });
  overlay.backups.archives.clear();
}

void restoreBackup(Simulation& simulation) {
  Overlay& overlay = simulation.overlay;
  const SharedState given = gather({simulation.argument.str()}, {}, {.limits = overlay.state().limits});
  std::ranges::copy(given->ledger.problems(), std::back_inserter(overlay.problems()));
  if (given->ledger.refusal()) overlay.problems().push_back(*given->ledger.refusal());
  for (SnapshotFile file : given->evidence.backups.snapshots) {
    file.modified = given->files.find(file.path).modified;
    overlay.backups.snapshots.push_back(std::move(file));
  }
  overlay.backups.archives = given->evidence.backups.archives;

  const Cluster cluster(overlay);
  const std::vector<const Backup*> backups = recordsIn<Backup>(findBackups(cluster));
  if (backups.empty()) simulation.fail("'" + simulation.argument.str() + "' contains no snapshot");
  if (backups.size() > 1)
    simulation.fail("'" + simulation.argument.str() +
                    "' contains backups in several folders; name the folder to restore");
  if (distributionOf(cluster).backupsHoldResources && !backups.front()->isWholeFolder &&
      backups.front()->archive == nullptr)
    simulation.requirements.need(Value::unknown(missing::kBackupFolder));
  simulation.notice(
      "not-judged", simulation.argument.span(),
      "the backup is checked against the current cluster; check the cluster again after the restore");
  simulation.judge();
}

}  // namespace etcdlint
