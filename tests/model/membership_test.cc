#include "ruletest/test_input.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

MemoryFiles membershipPaste(const std::string& text) { return {{"paste.txt", text}}; }

TEST(Membership, APartialAddressListDecidesOnlyItsOwnFamily) {
  expectValues(membershipPaste("a   Ready   master   9d   v1.31.1   10.0.0.1\n"),
               {{"present(cluster.nodes)[0].hasAddress('10.0.0.1')", "true"},
                {"present(cluster.nodes)[0].hasAddress('10.0.0.2')", "false"},
                {"present(cluster.nodes).map(n, known(n.hasAddress('fd00::1')))", "[false]"}});
  expectValues(builtInFixture("healthy"), {{"cluster.nodes[0].hasAddress('fd00::1')", "false"}});
}

TEST(Membership, ListsTheAdvertisedPeerUrls) {
  const MemoryFiles healthy = builtInFixture("healthy");
  expectValues(healthy,
               {{"cluster.nodes[1].advertisedPeerUrls.map(u, u.text)", R"(["https://10.0.0.11:2380"])"}});
  expectValues(without(healthy, "namespaces/*"),
               {{"cluster.nodes.map(n, known(n.advertisedPeerUrls))", "[false,false,false]"}});
}

TEST(Membership, AMemberIsDownOnlyIfThatIsProven) {
  const MemoryFiles files = builtInFixture("address-changed");
  expectValues(files, {{"cluster.members.map(m, m.isDown)", "[false,false,true]"}});
  expectValues(membershipPaste("1a, started, a, https://10.0.0.1:2380, https://10.0.0.1:2379, false\n"),
               {{"cluster.members.map(m, [known(m.isHealthy), m.isDown])", "[[false,false]]"}});
}

TEST(Membership, FindsDuplicatesByIdNameOrPeerUrl) {
  const auto compareWith = [](const std::string& second) {
    const std::string list =
        R"({"header":{"cluster_id":1},"members":[{"ID":1,"name":"a","peerURLs":["https://10.0.0.1:2380"]},)" +
        second + "]}";
    return evaluateOn({{"members.json", list}},
                      "cluster.members.map(m, m.isDuplicateOf(cluster.members[0]))");
  };
  expectEach(compareWith,
             {{R"({"ID":1,"name":"b","peerURLs":["https://10.0.0.2:2380"]})", "[false,true]"},
              {R"({"ID":2,"name":"a","peerURLs":["https://10.0.0.2:2380"]})", "[false,true]"},
              {R"({"ID":2,"name":"b","peerURLs":["https://10.0.0.1:2380"]})", "[false,true]"},
              {R"({"ID":2,"name":"b","peerURLs":["https://10.0.0.1:12380"]})", "[false,false]"}});
}

TEST(Membership, MaskedPeerUrlsDoNotProveADuplicate) {
  expectValues(membershipPaste("1a, started, a, https://X.X.X.1:2380, https://X.X.X.1:2379, false\n"
                               "1b, started, b, https://X.X.X.1:2380, https://X.X.X.1:2379, false\n"),
               {{"cluster.members.map(m, known(m.isDuplicateOf(cluster.members[0])))", "[true,false]"}});
}

TEST(Membership, ASeparateNetworkNeedsEveryMemberOnIt) {
  const auto withLines = [](const std::string& lines) {
    return evaluateOn(
        membershipPaste("a   Ready   control-plane   9d   v1.34.1   10.0.2.1\n"
                        "b   Ready   control-plane   9d   v1.34.1   10.0.2.2\n"
                        "1a, started, a, https://10.9.0.1:2380, https://10.9.0.1:2379, false\n" +
                        lines),
        "cluster.members[0].isOnSeparateNetwork");
  };
  const std::string separate = "1b, started, b, https://10.9.0.2:2380, https://10.9.0.2:2379, false\n";
  expectEach(
      withLines,
      {{separate, "true"},
       {separate +
            "https://10.9.0.1:2379 is unhealthy: failed to commit proposal: context deadline exceeded\n",
        "false"},
       {"1b, started, b, https://10.0.2.2:2380, https://10.0.2.2:2379, false\n", "false"}});
}

TEST(Membership, AppliedEntriesExplainAGapInRevision) {
  const auto gapTo = [](const std::string& second) {
    const std::string statuses =
        R"([{"Endpoint":"https://10.0.0.1:2379","Status":{"raftAppliedIndex":1000,"header":{"member_id":1,"revision":900}}},)"
        R"({"Endpoint":"https://10.0.0.2:2379","Status":)" +
        second + "}]";
    return evaluateOn({{"status.json", statuses}},
                      "[0, 1].map(i, cluster.statuses[i].unexplainedRevisionGap(cluster.statuses[1 - i]))");
  };
  expectEach(gapTo, {{R"({"raftAppliedIndex":550,"header":{"member_id":2,"revision":500}})", "[0,0]"},
                     {R"({"raftAppliedIndex":970,"header":{"member_id":2,"revision":800}})", "[70,70]"},
                     {R"({"raftAppliedIndex":1500,"header":{"member_id":2,"revision":800}})", "[100,100]"}});
}

TEST(Membership, GivesTheUnusedSizeOfADatabase) {
  expectValues(builtInFixture("healthy"), {{"cluster.statuses[0].dbSizeUnused", "20971520"}});
  expectValues(membershipPaste("https://10.0.0.1:2379, 1a, 3.5.32, 20 kB, true, false, 3, 8, 8,\n"),
               {{"cluster.statuses.map(s, known(s.dbSizeUnused))", "[false]"}});
}

}  // namespace
}  // namespace etcdlint::test
