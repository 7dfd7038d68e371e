#include "lab/lab.h"

namespace etcdlint::test {
namespace {

TEST_P(Lab, DataWiped) {
  begin("cp-3's data is deleted");
  cp(3).stop();
  cp(3).wipeData();
  cluster().awaitWrites(cp(1));
  checkPredicts({"member-data-dir-mismatch", "cp-3"});
  cp(3).pod.flags["initial-cluster-state"] = "existing";
  exitsAtStart(cp(3), "is out of range");
  diagnoses({"log-data-lost", "cp-3"});
}

TEST_P(Lab, OneMemberRestoredAlone) {
  begin("cp-3 alone is restored from a snapshot");
  cluster().insist("etcdctl snapshot save snapshot.db");
  cp(3).stop();
  cp(3).pod.flags["initial-cluster"] = "cp-3=" + cp(3).peerUrl();
  cluster().restore(cp(3), "snapshot.db");
  cluster().awaitWrites(cp(1));
  checkPredicts({"member-cluster-id-split", "cp-3"});
  cluster().restart(cp(3));
  awaitLine(cp(3), "cluster ID mismatch");
  observed("Two clusters take writes");
  for (const size_t number : {1, 2}) awaitLine(cp(number), "cluster ID mismatch");
  const Cause split = {"member-cluster-id-split", "cp-3"};
  diagnoses(either(split, {"log-cluster-id-mismatch", "cp-3"}), split);
}

TEST_P(Lab, QuotaBelowTheDatabase) {
  begin("cp-3 gets a quota that old revisions already fill");
  cluster().insist(
      "for _ in 1 2 3; do printf '%1000000s' | etcdctl put filler; done && etcdctl put filler none");
  cp(3).pod.flags["quota-backend-bytes"] = "2000000";
  // A status shows the database's size once the writes are committed to it.
  cluster().insist(cp(3).etcdctl("endpoint status") + " | grep -E ' [3-9].. MB'");
  const Cause full = {"db-near-quota", "cp-3"};
  admitRefuses(applying(cp(3)), full);
  cp(3).start();
  cluster().awaitRefusal("etcdctl put probe 1", "database space exceeded");
  commandFails("etcdctl put probe 1", "database space exceeded");
  diagnoses({"db-alarm", "cp-3"});
  // The quotas still differ, which correctly gives a warning.
  printedFixRepairs("--ignore config-differs-between-members");
}

TEST_P(Lab, SnapshotWithAFlippedBit) {
  begin("A snapshot has a changed byte");
  cluster().insist(
      "etcdctl put needle haystack && etcdctl snapshot save snapshot.db && sed -i s/haystack/haystacK/ "
      "snapshot.db");
  admitRefuses("--restore snapshot.db", {"backup-snapshot-damaged", "snapshot.db"});
  commandFails(cluster().restoreCommand() + " snapshot.db --data-dir restored", "expected sha256");
  diagnoses({"backup-snapshot-damaged", "snapshot"});
}

TEST_P(Lab, SnapshotCutOff) {
  begin("A snapshot lacks its last 100 bytes");
  cluster().insist("etcdctl snapshot save snapshot.db && truncate --size -100 snapshot.db");
  admitRefuses("--restore snapshot.db", {"backup-snapshot-damaged", "snapshot.db"});
  commandFails(cluster().restoreCommand() + " snapshot.db --data-dir restored", "snapshot missing hash");
  diagnoses({"backup-snapshot-damaged", "snapshot"});
}

TEST_P(Lab, SnapshotThatIsEmpty) {
  begin("A snapshot is empty");
  scratch().write("snapshot.db", "");
  checkPredicts({"backup-snapshot-damaged", "snapshot.db"}, "snapshot.db");
  commandFails(cluster().restoreCommand() + " snapshot.db --data-dir restored", "invalid argument");
  diagnoses({"backup-snapshot-damaged", "snapshot"});
}

}  // namespace
}  // namespace etcdlint::test
