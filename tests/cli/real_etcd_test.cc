#include "base/strings.h"
#include "support/etcd_server.h"

namespace etcdlint::test {
namespace {

TEST(RealEtcd, ReadsWhatEtcdctlPrintsAsJson) {
  const Scratch scratch;
  const EtcdServer etcd(scratch);
  scratch.run(etcd.etcdctl() + "member add second --learner --peer-urls " + EtcdServer::unusedUrl());
  for (const std::string command : {"member list", "endpoint status", "endpoint health"})
    ASSERT_EQ(scratch.run(etcd.etcdctl() + command + " -w json > '" + command + ".json'").code, 0);
  const std::string id = scratch.run(etcd.etcdctl() + "member list | grep first | cut -d, -f1").out;
  const Outcome outcome = scratch.run(
      "etcdlint eval \"cluster.members.map(m, m.isStarted ? '%s %s'.format([m.hexId, m.isLeader && "
      "m.isHealthy])"
      " : 'learner %s'.format([m.isLearner])).join(', ')\" *.json");
  EXPECT_EQ(outcome.out + outcome.err, '"' + std::string(trim(id)) + " true, learner true\"\n");
}

TEST(RealEtcd, EveryFormOfEtcdctlsOutputGivesTheSameMembers) {
  const Scratch scratch;
  const EtcdServer etcd(scratch, {"--enable-v2"});
  scratch.run(etcd.etcdctl() + "member add second --learner --peer-urls " + EtcdServer::unusedUrl());
  const auto members = [&](const std::string& commands, const std::string& fields) {
    const Outcome outcome = scratch.run(
        "{ " + commands +
        "; } 2>&1 | etcdlint eval 'cluster.members.map(m, [m.hexId, m.name, m.peerUrls, m.isHealthy" +
        fields + "])' -");
    return outcome.out + outcome.err;
  };
  const auto inForm = [&](const std::string& form) {
    return members("for c in 'member list' 'endpoint status' 'endpoint health'; do " + etcd.etcdctl() +
                       "$c -w " + form + "; done",
                   ", m.isLearner, shown(m.isLeader)");
  };
  const std::string expected = inForm("json");
  EXPECT_TRUE(holds(expected, "\"first\""));
  for (const std::string form : {"table", "simple", "fields"}) EXPECT_EQ(inForm(form), expected) << form;
  const std::string v2 = replaceAll(etcd.etcdctl(), "API=3", "API=2");
  EXPECT_EQ(members(v2 + "member list; " + v2 + "cluster-health", ""),
            members(etcd.etcdctl() + "member list; " + etcd.etcdctl() + "endpoint health", ""));
}

class RealEtcdLog : public testing::TestWithParam<std::string> {};

TEST_P(RealEtcdLog, AFullDatabaseIsOneCause) {
  const Scratch scratch;
  const EtcdServer etcd(scratch, {"--quota-backend-bytes=200000", "--logger=" + GetParam()});
  EXPECT_EQ(scratch.run("etcdlint etcd.log").code, 0);
  scratch.run("for i in 1 2; do head -c 300000 /dev/zero | tr '\\0' x | " + etcd.etcdctl() +
              "put big; done; " + etcd.etcdctl() + "alarm list > alarms.txt");
  EXPECT_TRUE(holds(scratch.run("etcdlint etcd.log").out, "error[log-no-space]"));
  EXPECT_TRUE(holds(scratch.run("etcdlint etcd.log alarms.txt").out,
                    "error[db-alarm]: etcd refuses writes: first raised the alarm NOSPACE"));
}

TEST_P(RealEtcdLog, EachRefusedStartIsNamed) {
  const Scratch scratch;
  const auto startWith = [&](const std::string& flags) {
    return scratch
        .run("ETCD_NAME=a timeout 20 etcd --logger=" + GetParam() + " --listen-client-urls=" +
             EtcdServer::unusedUrl() + " --advertise-client-urls=http://127.0.0.1:1" +
             " --listen-peer-urls=" + EtcdServer::unusedUrl() + " " + flags + " 2>&1 | etcdlint -")
        .out;
  };
  expectEachHolds(
      startWith,
      {{"--name=a", "because a setting is both a flag and a variable"},
       {"--max-learners=2",
        "because a flag does not exist in this version: flag provided but not defined: -max-learners"},
       {"--heartbeat-interval=300", "because the timeouts do not fit"},
       {"--initial-advertise-peer-urls=http://::1:2380", "because a URL is not valid"},
       {"--initial-cluster=b=http://localhost:2380", "because initial-cluster does not fit"},
       {"--initial-cluster=a=http://127.0.0.1:2", "because initial-cluster does not fit"}});
}

INSTANTIATE_TEST_SUITE_P(Loggers, RealEtcdLog, testing::Values("zap", "capnslog"));

}  // namespace
}  // namespace etcdlint::test
