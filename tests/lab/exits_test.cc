#include <fmt/format.h>
#include "lab/lab.h"

// Faults that the nodes' files do not show. etcd's last line is the only evidence of their cause.
namespace etcdlint::test {
namespace {

TEST_P(Lab, DatabaseCutOff) {
  begin("cp-3's database is cut off");
  cluster().insist("for key in 1 2 3 4; do printf '%200000s' | etcdctl put $key; done");
  cluster().insist(cp(3).etcdctl("endpoint status") + " | grep -E ' [89].. kB| MB'");
  cp(3).stop();
  cluster().insist("truncate --size 16384 cp-3/var/lib/etcd/member/snap/db");
  exitsAtStart(cp(3), "SIGBUS|file size too small");
  diagnoses({"log-corruption", "cp-3"});
}

TEST_P(Lab, DatabasePagesZeroed) {
  begin("The pages of cp-3's database are zeroed");
  cp(3).stop();
  cluster().insist(
      "db=cp-3/var/lib/etcd/member/snap/db; size=$(stat -c %s $db); truncate --size 8192 $db && truncate "
      "--size $size $db");
  exitsAtStart(cp(3), "panic");
  diagnoses({"log-corruption", "cp-3"});
}

TEST_P(Lab, DatabaseHeaderOverwritten) {
  begin("The header of cp-3's database is overwritten");
  cp(3).stop();
  cluster().insist("printf '%8192s' | dd of=cp-3/var/lib/etcd/member/snap/db conv=notrunc");
  exitsAtStart(cp(3), "invalid database");
  diagnoses({"log-corruption", "cp-3"});
}

TEST_P(Lab, WalRecordChanged) {
  begin("A record of cp-3's write-ahead log has a changed byte");
  cluster().insist("etcdctl put needle haystack && etcdctl put later one");
  cluster().awaitWrites(cp(3));
  cp(3).stop();
  cluster().insist(
      "wal=$(echo cp-3/var/lib/etcd/member/wal/*.wal); at=$(grep -abom1 haystack $wal | head -1 | cut -d: "
      "-f1); "
      "printf H | dd of=$wal bs=1 seek=$at conv=notrunc");
  exitsAtStart(cp(3), "crc mismatch");
  diagnoses({"log-corruption", "cp-3"});
}

TEST_P(Lab, ProxyFolderInTheData) {
  begin("cp-3's data directory also has a folder `proxy`");
  cp(3).stop();
  cluster().insist("mkdir cp-3/var/lib/etcd/proxy");
  exitsAtStart(cp(3), "member and proxy directories exist");
  diagnoses({"log-exit", "cp-3"});
}

TEST_P(Lab, CompactionRetentionInDays) {
  begin("`--auto-compaction-retention=1d`");
  cp(3).pod.flags["auto-compaction-retention"] = "1d";
  exitsAtStart(cp(3), "error parsing CompactionRetention");
  diagnoses({"log-exit", "cp-3"});
}

TEST_P(Lab, JoiningWithNoPeerInReach) {
  begin("A learner's `--initial-cluster` has wrong ports for its peers");
  cluster().add(cp(4), "--learner");
  cp(4).pod.flags["initial-cluster"] = "cp-1=https://" + cp(1).address() + ":2390,cp-4=" + cp(4).peerUrl();
  exitsAtStart(cp(4), "cannot fetch cluster info");
  diagnoses({"log-exit", "cp-4"});
}

TEST_P(Lab, QuitSignal) {
  begin("cp-3 gets SIGQUIT");
  cp(3).pod.script = "(until [[ -e /etc/quit ]]; do sleep 0.1; done; kill -QUIT $$) >/dev/null 2>&1 &";
  cluster().restart(cp(3));
  cp(3).write("/etc/quit", "");
  observed(fmt::format("cp-3 exits with {}", awaitExit(cp(3))));
  diagnoses({"log-exit", "cp-3"});
}

}  // namespace
}  // namespace etcdlint::test
