#include "support/etcd_server.h"
#include "value/strings.h"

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

}  // namespace
}  // namespace etcdlint::test
