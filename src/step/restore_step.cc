#include "step/restore_step.h"

#include "distribution/missing.h"
#include "model/backup/backup.h"
#include "model/backup/snapshot.h"
#include "model/distribution_search.h"
#include "scan/gather.h"

namespace etcdlint {

void setBackupsAside(Evidence& evidence) {
  std::erase_if(evidence.backups.snapshots, [](const SnapshotFile& file) { return !file.isStaged(); });
  evidence.backups.archives.clear();
}

void restoreBackup(Simulation& simulation) {
  Evidence given(simulation.evidence.allowance.limits());
  gather({simulation.argument.str()}, {}, {}, given);
  if (given.excess) given.problems.push_back(*given.excess);
  Evidence& evidence = simulation.evidence;
  evidence.problems.insert(evidence.problems.end(), given.problems.begin(), given.problems.end());
  for (SnapshotFile& file : given.backups.snapshots) {
    file.modified = given.files.find(file.path).modified;
    evidence.backups.snapshots.push_back(file);
  }
  evidence.backups.archives = given.backups.archives;

  const Cluster cluster(evidence);
  const std::vector<const Backup*> backups = recordsIn<Backup>(findBackups(cluster));
  if (backups.empty()) simulation.fail("'" + simulation.argument.str() + "' holds no snapshot");
  if (backups.size() > 1)
    simulation.fail("'" + simulation.argument.str() +
                    "' holds backups in several folders; give the one to restore");
  if (distributionOf(cluster).backupsHoldResources && !backups.front()->isWholeFolder &&
      backups.front()->archive == nullptr)
    simulation.requirements.need(Value::unknown(missing::kBackupFolder));
  simulation.notice(
      "not-judged", simulation.argument.span(),
      "the backup is judged against the cluster as it is; check the cluster again once it is restored");
  simulation.judge();
}

}  // namespace etcdlint
