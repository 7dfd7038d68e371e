#include "messages/log_facts.h"

namespace etcdlint::facts {
namespace {

Signature fact(const char* id, std::initializer_list<const char*> patterns) {
  Signature signature{id, "", {"etcd"}, {}};
  for (const char* pattern : patterns) signature.patterns.emplace_back(pattern);
  return signature;
}

}  // namespace

const std::vector<Signature>& all() {
  static const std::vector<Signature> signatures = {
      fact(kStart, {R"(\{.*"msg":"starting an etcd server".*\})", "etcd Version: "}),
      fact(kCommand, {R"(\{.*"msg":"Running: ","args":.*\})"}),
      fact(kVersion, {R"(starting an etcd server.*?etcd-version\W+(?P<version>\d[\w.]*))",
                      R"(etcd Version: (?P<version>\d[\w.]*))"}),
      fact(kName,
           {R"(starting an etcd server.*?"name":"(?P<name>[^"]+))", R"(\{Name:(?P<name>\S+) ClientURLs:\[)",
            R"(etcdserver: name = (?P<name>\S+))", R"(embed: name = (?P<name>\S+))"}),
      fact(kIdentity, {R"("local-member-id":"(?P<memberId>[0-9a-f]{2,16})\")",
                       R"(starting member (?P<memberId>[0-9a-f]+) in cluster)",
                       R"(raft\.node: (?P<memberId>[0-9a-f]+) elected leader)"}),
      fact(kOwnUrl, {R"(\{Name:\S+ ClientURLs:\[(?P<url>\w+://\S+?)(?:\]\}| ))",
                     R"("initial-advertise-peer-urls":\["(?P<url>[^"]+))",
                     R"(initial advertise peer URLs = (?P<url>[^,\s]+))"}),
      fact(
          kPeerUrl,
          {R"(added member (?P<memberId>[0-9a-f]+) \[(?P<url>\w+://[^ ]+?)(?:\] | ))",
           R"re(-peer-id":"(?P<memberId>[0-9a-f]+)","[a-z-]+-peer-urls":\["(?P<url>[^"]+))re",
           R"(failed to reach the peerURL\((?P<url>[^)]+)\) of member (?P<memberId>[0-9a-f]+))",
           R"re(failed to reach the peer URL","address":"(?P<url>[^"]+)","remote-member-id":"(?P<memberId>[0-9a-f]+))re"}),
      fact(kServing, {"ready to serve client requests", "published local member to cluster through raft"}),
      fact(kElection, {R"(raft\.node: \w+ elected leader \w+ at term \d+)",
                       R"(raft\.node: \w+ changed leader from \w+ to \w+ at term \d+)"}),
      fact(kSlowDisk, {"slow fdatasync", "sync duration of", "failed to send out heartbeat"}),
      fact(kSlowRequest, {"took too long"}),
      fact(
          kRefusal,
          {R"(rejected connection.*?(?:from|remote-addr)\W+?"(?P<address>[^"]+):\d+".*(?:IPAddresses |ip-addresses":)\[(?P<ips>[^\]]*)\].*?(?:DNSNames |dns-names":)\[(?P<names>[^\]]*)\])",
           R"(rejected connection.*?(?:from|remote-addr)\W+?"(?P<address>[^"]+):\d+".*(?:x509: |bad certificate))"}),
  };
  return signatures;
}

}  // namespace etcdlint::facts
