#include "lab/lab.h"

namespace etcdlint::test {
namespace {

TEST_P(Lab, AddressChanged) {
  begin("cp-3 moves to another address");
  admitRefuses("--set-address cp-3=10.77.0.66", {"member-peer-url-mismatch", "cp-3"});
  cp(3).moveTo("10.77.0.66");
  cp(3).start();
  isShutOut(cp(3), cp(1), "does not match any of DNSNames");
  awaitLine(cp(1), "dial tcp 10.77.0.13:2380: (i/o timeout|connect: no route to host)");
  diagnoses({"member-peer-url-mismatch", "cp-3"});
}

TEST_P(Lab, AddressChangedWithNewCertificates) {
  begin("cp-3 moves, with new certificates");
  admitRefuses("--set-address cp-3=10.77.0.66", {"member-peer-url-mismatch", "cp-3"});
  cp(3).moveTo("10.77.0.66");
  for (const char* name : {"peer", "server"}) cp(3).issue(name, cp(3).usualRequest());
  cluster().restart(cp(3));
  awaitLine(cp(1), "dial tcp 10.77.0.13:2380: (i/o timeout|connect: no route to host)");
  observed("cp-3 serves, but its peers cannot dial it");
  diagnoses({"member-peer-url-mismatch", "cp-3"});
  printedFixRepairs();
}

TEST_P(Lab, SecondDrain) {
  begin("Two nodes are drained");
  admitRefuses("--drain cp-2 --drain cp-3", {"member-quorum-lost", "cluster"});
  cp(2).stop();
  cp(3).stop();
  losesQuorum(cp(1));
  diagnoses({"member-unhealthy", "cp-2"});
}

TEST_P(Lab, RestartWhileAnotherIsDown) {
  begin("cp-2 restarts for a new setting while cp-3 is down");
  cp(3).stop();
  cluster().awaitWrites(cp(1));
  cp(2).pod.flags["snapshot-count"] = "10000";
  admitRefuses(applying(cp(2)), {"member-quorum-lost", "cluster"});
  cp(2).stop();
  losesQuorum(cp(1));
  diagnoses({"member-unhealthy", "cp-2"});
}

TEST_P(Lab, VoterAddedToOneMember) {
  begin("A voter is added to a single member", 1);
  admitRefuses("--add-member cp-2=https://10.77.0.12:2380", {"member-quorum-lost", "cluster"});
  cluster().insist("etcdctl member add cp-2 --peer-urls=https://10.77.0.12:2380");
  losesQuorum(cp(1));
  diagnoses({"member-unstarted", "https://10.77.0.12:2380"});
}

TEST_P(Lab, VoterThatNeverStarts) {
  begin("A fourth voter never starts, and cp-3 is drained");
  cluster().insist("etcdctl member add cp-4 --peer-urls=https://10.77.0.14:2380");
  admitRefuses("--drain cp-3", {"member-quorum-lost", "cluster"});
  cp(3).stop();
  losesQuorum(cp(1));
  cluster().restart(cp(3));
  diagnoses({"member-unstarted", "https://10.77.0.14:2380"});
  printedFixRepairs();
}

TEST_P(Lab, WrongMemberRemoved) {
  begin("cp-2 is removed while cp-3 is down");
  cluster().settle();
  cp(3).stop();
  admitRefuses("--remove-member cp-2", {"member-quorum-lost", "cluster"});
  commandFails("etcdctl member remove " + cluster().idOf(cp(2)), "unhealthy cluster");
  diagnoses({"member-unhealthy", "cp-3"});
}

TEST_P(Lab, LearnerAddedWhileAVoterIsDown) {
  begin("A learner is added while cp-3 is down");
  cluster().settle();
  cp(3).stop();
  admitRefuses("--add-learner cp-4=https://10.77.0.14:2380", {"member-unhealthy", "cp-3"});
  commandFails("etcdctl member add cp-4 --learner --peer-urls=https://10.77.0.14:2380", "unhealthy cluster");
  diagnoses({"member-unhealthy", "cp-3"});
}

TEST_P(Lab, LearnerAddedWhileOneOfFourVotersIsDown) {
  begin("A learner is added while one of four voters is down", 4);
  cluster().settle();
  cp(3).stop();
  const std::string step = "--add-learner cp-5=https://10.77.0.15:2380";
  const std::string command = "etcdctl member add cp-5 --learner --peer-urls=https://10.77.0.15:2380";
  if (GetParam().release == "3.4") {
    admitRefuses(step, {"member-unhealthy", "cp-3"});
    commandFails(command, "unhealthy cluster");
  } else {
    admitAdmits(step);
    cluster().insist(command);
    observed("the learner is added");
  }
  diagnoses({"member-unhealthy", "cp-3"});
}

TEST_P(Lab, RemovedMemberRestarts) {
  begin("cp-3 is removed, and restarts with its data");
  cluster().insist("etcdctl member remove " + cluster().idOf(cp(3)));
  awaitExit(cp(3));
  cluster().awaitWrites(cp(1));
  checkPredicts({"member-data-dir-mismatch", "cp-3"});
  cp(3).start();
  // From 3.5, the exit code depends on which of two goroutines ends first.
  EXPECT_LE(awaitExit(cp(3)), 1);
  awaitLine(cp(3), "permanently removed from the cluster");
  observed("cp-3 exits with 0 or 1");
  diagnoses({"log-member-removed", "cp-3"});
}

TEST_P(Lab, LearnerInTheEndpoints) {
  begin("An API server's endpoints name a learner");
  cluster().add(cp(4), "--learner");
  cp(4).start();
  cluster().awaitCatchingUp(cp(4));
  cp(1).writeApiServer(cluster().allEndpoints());
  checkPredicts({"endpoint-is-learner", "cp-4"});
  commandFails(cp(4).etcdctl("put probe 1"), "rpc not supported for learner");
  diagnoses({"member-learner-stuck", "cp-4"}, {"endpoint-is-learner", "cp-4"});
  printedFixRepairs();
}

TEST_P(Lab, SecondLearner) {
  begin("A second learner is added");
  cluster().add(cp(4), "--learner");
  cp(4).start();
  cluster().awaitCatchingUp(cp(4));
  admitRefuses("--add-learner cp-5=https://10.77.0.15:2380", {"member-too-many-learners", "cluster"});
  commandFails("etcdctl member add cp-5 --learner --peer-urls=https://10.77.0.15:2380",
               "too many learner members");
  diagnoses({"member-learner-stuck", "cp-4"});
  printedFixRepairs();
}

TEST_P(Lab, UnstartedLearnerPromoted) {
  begin("A learner that never started is promoted");
  cluster().insist("etcdctl member add cp-4 --learner --peer-urls=https://10.77.0.14:2380");
  admitRefuses("--promote https://10.77.0.14:2380", {"member-unstarted", "https://10.77.0.14:2380"});
  commandFails("etcdctl member promote " + cluster().idOf(cp(4)),
               "can only promote a learner member which is in sync");
  diagnoses({"member-unstarted", "https://10.77.0.14:2380"});
  printedFixRepairs();
}

TEST_P(Lab, PeerUrlAddedTwice) {
  begin("A member is added with cp-3's peer URL");
  cluster().settle();
  admitRefuses("--add-learner cp-4=" + cp(3).peerUrl(), {"member-duplicate", "cp-3"});
  commandFails("etcdctl member add cp-4 --learner --peer-urls=" + cp(3).peerUrl(),
               "Peer URLs already exists");
  findsNothing();
}

}  // namespace
}  // namespace etcdlint::test
