#include "read/paste/paste.h"
#include "base/strings.h"
#include "read/document/decode.h"
#include "scan/recognizers.h"
#include "support/property.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

const std::string kTicket = R"(Hello, the upgrade hangs. Note: master-2 was rebuilt.

```console
[core@bastion ~]$ oc get nodes -o wide
NAME       STATUS                     ROLES    AGE   VERSION   INTERNAL-IP   EXTERNAL-IP
master-2   Ready,SchedulingDisabled   master   9d    v1.31.1   10.0.0.66     <none>
worker-0   Ready                      worker   9d    v1.31.1   10.0.1.5      <none>
sh-5.1# etcdctl member list -w json
{"members":[{"ID":43,"name":"master-2",
  "peerURLs":["https://10.0.0.12:2380"]}]}
sh-5.1# env | grep ETCD
ETCD_HEARTBEAT_INTERVAL=100
export ETCD_ELECTION_TIMEOUT="250"
```
The ConfigMap:
apiVersion: v1
kind: ConfigMap
metadata:
  name: etcd-endpoints
data:
  2b: 10.0.0.12

That is all of it, but for the certificate:
$ openssl x509 -in etcd-peer-master-2.crt -noout -text
Certificate:
    Data:
        Signature Algorithm: sha256WithRSAEncryption
        Validity
            Not Before: Jan  1 00:00:00 2025 GMT
            Not After : Jan  1 00:00:00 2095 GMT
        X509v3 extensions:
            X509v3 Extended Key Usage:
                TLS Web Server Authentication
            X509v3 Subject Alternative Name:
                DNS:localhost, DNS:10.0.0.66, IP Address:10.0.0.12, IP Address:0:0:0:0:0:0:0:1
    Signature Algorithm: sha256WithRSAEncryption
$ oc logs -n openshift-etcd etcd-master-0 -c etcd | tail -1
2025-06-02 09:27:00.000000 I | embed: rejected connection from "10.0.0.66:4000" (error "x509: certificate is valid for 10.0.0.12, not 10.0.0.66")
Thanks!
)";

std::string piecesOf(const std::string& text) {
  Problems problems;
  Strings pieces;
  for (const Piece& piece : splitPaste(Lines(withoutQuoting(decodeText("f", text))),
                                       pieceReadersOf(rowsOf<ByPiece>(recognizers())), problems))
    pieces.push_back(std::to_string(piece.first + 1) + "-" + std::to_string(piece.end) +
                     (piece.type == Piece::Type::Other ? "?" : ""));
  return describeAll(problems) + join(pieces, " ");
}

std::string placesOf(const Report& report) {
  std::string places;
  for (const Finding& finding : report.findings) {
    places += finding.rule + " " + finding.subject;
    for (const Location& location : finding.locations) places += " " + std::to_string(location.line);
    places += "\n";
  }
  return describeAll(report.problems) + places;
}

TEST(Paste, EachPieceIsFound) {
  EXPECT_EQ(piecesOf(kTicket), "1-1? 5-7 9-10 12-13 15-15? 16-21 23-23? 25-36 38-39?");
}

TEST(Paste, FindingsPointAtTrueLinesHoweverItWasPasted) {
  const std::string expected =
      "cert-wrong-usage master-2 25\nconfig-election-timeout the variables given 12 "
      "13\nmember-peer-url-mismatch master-2 6 10\n"
      "cert-peer-missing-ip master-2 6 35\nlog-peer-rejected master-2 38\n";
  const std::string quoted = "> " + replaceAll(kTicket, "\n", "\r\n> ");
  for (const std::string& text :
       {kTicket, quoted, "\xEF\xBB\xBF" + kTicket, ">> " + replaceAll(kTicket, "\n", "\n>> "),
        replaceAll(kTicket, "   ", "\u00a0 \u00a0"),
        replaceAll(kTicket, "master-2", "\x1b[01;31mmaster-2\x1b[m\x1b[K")}) {
    EXPECT_EQ(placesOf(checkFiles({{"ticket.txt", text}})), expected);
  }
}

TEST(Paste, ABrokenPieceIsAnErrorAndTheRestIsRead) {
  const std::string members =
      "\n$ etcdctl member list\ne1, started, a, https://10.0.0.1:2380, https://10.0.0.1:2379, false\n";
  expectEachHolds(piecesOf, {{"so:\n{\"members\":[{\"ID\":1" + members, "f:2:19: invalid JSON"},
                             {"so:\n{\"members\":[{\"ID\":1" + members, " 4-4"},
                             {"so:\nkind: Pod\nmetadata:\n  name: a\nwrapped text\n  namespace: b" + members,
                              "invalid YAML"},
                             {"notAfter=soon" + members, "f:1:10: this is not a date"}});
}

TEST(Paste, ProseIsNoQuietLog) {
  const Report report = checkFiles({{"mail.txt",
                                     "Hello,\nwe think that it is a cluster ID mismatch.\n$ oc logs "
                                     "etcd-master-0\nerror: You must be logged in\n"}});
  EXPECT_FALSE(report.hasVerdict());
  EXPECT_TRUE(report.logs.empty());
}

TEST(Paste, OtherProgramsFilesAreNoEvidenceAndNoError) {
  const Report report = checkFiles({{"app.env", "NODE_ENV=production\nHTTP_PROXY=http://proxy:3128\n"},
                                    {"notes.txt", "Send\n{\"user\": ...}\n"}});
  EXPECT_FALSE(report.hasVerdict());
  EXPECT_TRUE(holds(describeAll(report.problems), "nothing could be judged"));
  EXPECT_TRUE(holds(render(report, Format::Text), "ignored 4 unrecognised lines"));
}

TEST(Paste, AVariableAloneIsNoCleanBill) {
  EXPECT_FALSE(checkFiles({{"a.env", "ETCDCTL_API=3"}}).hasVerdict());
}

TEST(Paste, TheMembersAtTheTopOfALogAreNoMemberList) {
  expectValues(
      {{"f.txt",
        "e1, started, a, https://10.0.0.1:2380, https://10.0.0.1:2379, true\ndataDir is present on a\n"}},
      {{"shown(cluster.members)", "[]"}});
}

TEST(Paste, APrivateKeyIsPassedOver) {
  const std::string key =
      "-----BEGIN EC PRIVATE " + std::string("KEY-----\nETCDAAAA=\n-----END EC PRIVATE KEY-----\n");
  EXPECT_EQ(piecesOf("the key:\n" + key + "ETCD_NAME=a"), "1-1? 2-4 5-5");
}

const std::string kDescription = R"(Name:             etcd-master-0
Namespace:        openshift-etcd
Node:             master-0/10.0.0.10
Labels:           app=etcd
                  revision=5
Status:           Running
IP:               10.0.0.10
Containers:
  etcd:
    Image:         registry.example.com/etcd:3.5.32
    Command:
      /bin/sh
      -c
      set -euo pipefail

      exec etcd \
        --name=${NODE_master_0_ETCD_NAME} --advertise-client-urls=https://${NODE_IP}:2379
    State:          Waiting
      Reason:       CrashLoopBackOff
    Ready:          False
    Restart Count:  7
    Environment:
      ETCD_DATA_DIR:  /var/lib/etcd
      NODE_IP:         (v1:status.podIP)
    Mounts:
      /var/lib/etcd/ from data-dir (rw)
Conditions:
  Type    Status
  Ready   False
Volumes:
  data-dir:
    Type:          HostPath (bare host directory volume)
    Path:          /var/lib/etcd
QoS Class:         Burstable
)";

TEST(PodDescription, IsReadAsThePodItself) {
  const Report report = checkFiles({{"f.txt", kDescription}});
  EXPECT_EQ(placesOf(report),
            "env-missing-for-node master-0 22\nenv-undefined master-0 17 22\nmember-unhealthy master-0 "
            "19\nmember-pod-not-ready master-0 19\n");
  EXPECT_EQ(statusOf(report, "config-data-dir-unmounted"), "passed");
}

TEST(Paste, DamageBreaksNoRuleAndEveryLineIsInside) {
  expectProperty(60, [] {
    std::string text = kTicket + kDescription;
    for (size_t edits = below(6); edits > 0; --edits) {
      const size_t at = below(text.size());
      text.replace(at, below(60), Strings{"", "\n", "|", ", ", "\"", "...", "\n$ x\n"}[below(7)]);
    }
    const Report report = checkFiles({{"ticket.txt", text}});
    RC_ASSERT(!contains(describeAll(report.problems), "could not be evaluated"));
    for (const Finding& finding : report.findings) {
      for (const Location& location : finding.locations)
        RC_ASSERT(location.line <= std::ranges::count(text, '\n') + 1);
    }
  });
}

TEST(PodDescription, WhatWasCutOffIsUnknown) {
  const Report report = checkFiles({{"f.txt", kDescription.substr(0, kDescription.find("      NODE_IP"))}});
  EXPECT_EQ(statusOf(report, "env-undefined"), "skipped");
  EXPECT_EQ(statusOf(report, "config-data-dir-unmounted"), "skipped");
}

}  // namespace

}  // namespace etcdlint::test
