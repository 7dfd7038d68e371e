#include "support/support.h"

namespace etcdlint::test {
namespace {

std::string membersIn(const std::string& text) {
  return evaluateOn({{"f.txt", text}},
                    "cluster.members.map(m, [m.hexId, m.name, string(m.isStarted), "
                    "string(m.isLearner)].join(' ') + ' ' + m.peerUrls.join('+'))");
}

TEST(EtcdctlText, MemberListInEveryForm) {
  const std::string both =
      R"(["e1 a true false https://10.0.0.1:2380+https://10.0.1.1:2380","2b  false true https://[fd00::2]:2380"])";
  const std::string voters =
      R"(["e1 a true false https://10.0.0.1:2380+https://10.0.1.1:2380","2b  false false https://[fd00::2]:2380"])";
  expectEach(
      membersIn,
      {{"e1, started, a, https://10.0.0.1:2380,https://10.0.1.1:2380, https://10.0.0.1:2379, false\n2b, "
        "unstarted, , https://[fd00::2]:2380, , true\n",
        both},
       {"e1, started, a, https://10.0.0.1:2380,https://10.0.1.1:2380, https://10.0.0.1:2379\n\n2b, "
        "unstarted, , https://[fd00::2]:2380,\n",
        voters},
       {R"(+----+------+
| Name | ID | Is Learner | Status | Peer Addrs | Client Addrs |
+----+------+
| a | e1 | false | started | https://10.0.0.1:2380,https://10.0.1.1:2380 | https://10.0.0.1:2379 |
|   | 2b |  true | unstarted | https://[fd00::2]:2380 | |
+----+------+)",
        both},
       {R"(┌────┬────┐
│ ID │ STATUS │ NAME │ PEER ADDRS │ CLIENT ADDRS │
├────┼────┤
│ e1 │ started │ a │ https://10.0.0.1:2380,https://10.0.1.1:2380 │ https://10.0.0.1:2379 │
│ 2b │ unstarted │ │ https://[fd00::2]:2380 │ │
└────┴────┘)",
        voters},
       {R"("ClusterID" : 9
"MemberID" : 225
"RaftTerm" : 2
"ID" : 225
"Name" : "a"
"PeerURL" : "https://10.0.0.1:2380"
"PeerURL" : "https://10.0.1.1:2380"
"IsLearner" : false

"ID" : 43
"Name" : ""
"PeerURL" : "https://[fd00::2]:2380"
"IsLearner" : true)",
        both},
       {"e1: name=a peerURLs=https://10.0.0.1:2380,https://10.0.1.1:2380 clientURLs=https://10.0.0.1:2379 "
        "isLeader=true\n2b[unstarted]: peerURLs=https://[fd00::2]:2380",
        voters}});
}

TEST(EtcdctlText, StatusOfEveryRelease) {
  const auto status = [](const std::string& text) {
    return evaluateOn({{"f.txt", text}},
                      "cluster.statuses.map(s, [s.member.version, string(s.dbSize), string(s.isLeader), "
                      "string(s.raftIndex), "
                      "shown(s.appliedIndex > 0) ? string(s.appliedIndex) : '?', shown(s.quota > 0) ? "
                      "string(s.quota) : '?'].join(' '))[0]");
  };
  expectEach(status, {{"10.0.0.1:2379, e1, 3.3.27, 25 MB, true, 4, 90", R"("3.3.27 25000000 true 90 ? ?")"},
                      {"https://10.0.0.1:2379, e1, 3.5.9, 1.5 GB, false, false, 4, 90, 89, ",
                       R"("3.5.9 1500000000 false 90 89 ?")"},
                      {"https://10.0.0.1:2379, e1, 3.6.5, 3.6.0, 20 kB, 16 kB, 20%, 2.1 GB, true, false, 4, "
                       "90, 89, , , false",
                       R"("3.6.5 20000 true 90 89 2100000000")"},
                      {"| ENDPOINT | ID | VERSION | STORAGE VERSION | DB SIZE | IN USE | QUOTA | IS LEADER | "
                       "RAFT INDEX |\n|---|---|\n"
                       "| 10.0.0.1:2379 | e1 | 3.6.5 | 3.6.0 | 1 MiB | 16 kB | 8.6 GB | true | 90 |",
                       R"("3.6.5 1048576 true 90 ? 8600000000")"},
                      {"\"ClusterID\" : c1\n\"MemberID\" : e1\n\"RaftTerm\" : 4\n\"Version\" : "
                       "\"3.5.9\"\n\"DBSize\" : 20480\n\"Leader\" : 225\n\"RaftIndex\" : 90\n"
                       "\"RaftTerm\" : 4\n\"Errors\" : []\n\"Endpoint\" : \"10.0.0.1:2379\"",
                       R"("3.5.9 20480 true 90 ? ?")"}});
}

TEST(EtcdctlText, HealthAndAlarms) {
  const auto health = [](const std::string& text) {
    return evaluateOn({{"f.txt", text}}, "shown(cluster.members).map(m, m.owner + ':' + m.trouble)");
  };
  expectEach(
      health,
      {{"10.0.0.1:2379 is healthy: successfully committed proposal: took = 1ms\n10.0.0.2:2379 is unhealthy: "
        "failed to connect: refused\nError: unhealthy cluster",
        R"re(["10.0.0.1:","10.0.0.2:does not answer (refused)"])re"},
       {"| ENDPOINT | HEALTH | TOOK | ERROR |\n+---+\n| 10.0.0.2:2379 | false | 5s | context deadline |\n| | "
        "| | exceeded |\n+---+",
        R"re(["10.0.0.2:does not answer (context deadline exceeded)"])re"},
       {"member e1 is healthy: got healthy result from https://10.0.0.1:2379\nfailed to check the health of "
        "member 2b on x: y\n"
        "member 2b is unreachable: [https://[fd00::2]:2379] are all unreachable\nmember 3c is unreachable: "
        "no available published client urls\ncluster is degraded",
        R"re(["10.0.0.1:","3c:does not answer (unreachable)","fd00::2:does not answer (unreachable)"])re"}});
  const auto alarms = [](const std::string& text) {
    return evaluateOn({{"f.txt", text}}, "cluster.alarms.map(a, a.owner + ' ' + a.name)");
  };
  expectEach(
      alarms,
      {{"memberID:18446744073709551615 alarm:NOSPACE ", R"(["member ffffffffffffffff NOSPACE"])"},
       {"\"ClusterID\" : 9\n\"MemberID\" : 1\n\"RaftTerm\" : 2\n\"MemberID\" : 225\n\"AlarmType\" : CORRUPT",
        R"(["member e1 CORRUPT"])"},
       {"$ etcdctl alarm list\n$ exit", "[]"},
       {"$ etcdctl alarm list -w json\n{}", "[]"}});
}

TEST(EtcdctlText, TruncatedOutputIsPartialOrAnError) {
  const std::string row = "e1, started, a, https://10.0.0.1:2380, https://10.0.0.1:2379, false\n";
  const std::string table =
      "+---+\n| ID | STATUS | NAME | PEER ADDRS |\n+---+\n| e1 | started | a | https://10.0.0.1:2380 |\n";
  expectEachHolds(membersIn, {{"$ etcdctl member list | grep a\n" + row, R"({"partial":["e1 a)"},
                              {row + "...\n", R"({"partial":["e1 a)"},
                              {table, R"({"partial":["e1 a)"},
                              {"| e1 | started | a | https://10.0.0.1:2380 | https://10.0.0.1:2379 | true |",
                               R"({"partial":["e1 a true true)"},
                              {table + "| 2b | started | b | https://10.0\n.0.2:2380 |\n+---+",
                               "f.txt:5:1: this row has 3 cells"},
                              {row + "2b, started, b, https://10.0.0.2:2380, https://10.0.0.2:2379\n, true",
                               "f.txt:2:1: this line and the first"},
                              {"e1, started, a, https://10.0.0.1:2380, https://10.0",
                               "f.txt:1:40: etcdctl's CLIENT ADDRS should be URLs"},
                              {row + "$ etcdctl member list\n2b" + row.substr(2),
                               "f.txt:3:1: this member list differs from the one in f.txt, line 1"}});
}

}  // namespace

}  // namespace etcdlint::test
