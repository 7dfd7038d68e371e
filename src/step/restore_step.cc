#include "step/restore_step.h"

#include "model/backup/backup.h"
#include "model/backup/snapshot.h"
#include "model/gather.h"
#include "model/missing.h"
#include "model/state.h"

namespace etcdlint {

void setBackupsAside(Evidence& evidence) {
  std::erase_if(evidence.backups.snapshots, [](const SnapshotFile& file) { return !file.isStaged(); });
  evidence.backups.archives.clear();
}

void restoreBackup(Stage& stage) {
  Evidence given(stage.evidence.allowance.limits());
  gather({stage.argument.str()}, {}, {}, given);
  if (given.excess) given.problems.push_back(*given.excess);
  Evidence& evidence = stage.evidence;
  evidence.problems.insert(evidence.problems.end(), given.problems.begin(), given.problems.end());
  for (SnapshotFile& file : given.backups.snapshots) {
    file.modified = given.files.find(file.path).modified;
    evidence.backups.snapshots.push_back(file);
  }
  evidence.backups.archives = given.backups.archives;

  const Cluster cluster(evidence);
  const std::vector<const Backup*> backups = recordsIn<Backup>(findBackups(cluster));
  if (backups.empty()) stage.fail("'" + stage.argument.str() + "' holds no snapshot");
  if (backups.size() > 1)
    stage.fail("'" + stage.argument.str() + "' holds backups in several folders; give the one to restore");
  if (hasOperator(cluster).isTrue() && !backups.front()->isWholeFolder && backups.front()->archive == nullptr)
    stage.requirements.need(Value::unknown(missing::kBackupFolder));
  stage.notice(
      "not-judged", stage.argument.span(),
      "the backup is judged against the cluster as it is; check the cluster again once it is restored");
  stage.judge();
}

}  // namespace etcdlint
