#include "support/etcd_server.h"

namespace etcdlint::test {

std::string EtcdServer::unusedUrl() { return "http://127.0.0.1:" + std::to_string(unusedPort()); }

EtcdServer::EtcdServer(const Scratch& scratch, const Strings& flags) {
  const std::string peerUrl = unusedUrl();
  Strings words = {"etcd",
                   "--name=first",
                   "--data-dir=" + scratch.path("data"),
                   "--listen-client-urls=" + clientUrl_,
                   "--advertise-client-urls=" + clientUrl_,
                   "--listen-peer-urls=" + peerUrl,
                   "--initial-advertise-peer-urls=" + peerUrl,
                   "--initial-cluster=first=" + peerUrl};
  words.insert(words.end(), flags.begin(), flags.end());
  process_.emplace(words, scratch.path("etcd.log"));
  EXPECT_EQ(scratch.run(etcdctl() + "--command-timeout 30s --dial-timeout 30s put ready yes").code, 0)
      << readFile(scratch.path("etcd.log"));
}

}  // namespace etcdlint::test
