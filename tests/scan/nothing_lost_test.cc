#include <fmt/format.h>

#include "base/strings.h"
#include "ruletest/test_input.h"
#include "support/property.h"
#include "support/support.h"

// Evidence of a fault must be found however it was saved, and however much else is around it.
namespace etcdlint::test {
namespace {

std::string zapLine(const std::string& level, const std::string& rest, int second = 0) {
  return fmt::format(
             R"({{"level":"{}","ts":"2025-06-02T09:{:02}:{:02}.000Z","caller":"embed/etcd.go:1","msg":{}}})",
             level, second / 60, second % 60, rest) +
         "\n";
}

std::string refusal(const std::string& address, const std::string& reason, int second = 0) {
  return zapLine(
      "warn",
      fmt::format(
          R"("rejected connection","remote-addr":"{}:4000","error":"tls: failed to verify: x509: certificate {}")",
          address, reason),
      second);
}

const std::string kStart = zapLine("info", R"("starting an etcd server","name":"cp-1")");
const Strings kBrokenLogs = {
    kStart +
        zapLine("fatal", R"("failed to do something new","error":"a \"quoted\" reason of several words")"),
    kStart +
        "panic: runtime error: invalid memory address or nil pointer dereference\n\ngoroutine 1 [running]:\n",
    kStart + refusal("10.0.0.12", "has expired or is not yet valid") +
        refusal("10.0.0.12", "has expired or is not yet valid"),
    "2025-06-02 09:00:00.000000 I | etcdserver: name = cp-1\n"
    "2025-06-02 09:00:01.000000 I | embed: rejected connection from \"10.0.0.12:4000\" (error \"tls: failed "
    "to verify client's "
    "certificate: x509: certificate signed by unknown authority\", ServerName \"\")\n"};

std::string eachLine(const std::string& log, const std::function<std::string(std::string_view)>& change) {
  std::string changed;
  for (const std::string_view line : split(log, '\n')) {
    if (!line.empty()) changed += change(line) + "\n";
  }
  return changed;
}

std::string asJsonString(std::string_view text) { return compact(Value::string(text)); }

// Each is a way in which a collector stores a log.
std::string collected(const std::string& log, size_t way) {
  const std::vector<std::function<std::string(std::string_view)>> ways = {
      [](std::string_view line) { return std::string(line); },
      [](std::string_view line) { return "2025-06-02T09:00:00.1Z stderr F " + std::string(line); },
      [](std::string_view line) { return "Jun 02 09:00:00 cp-1 etcd[7]: " + std::string(line); },
      [](std::string_view line) {
        return R"({"log":)" + asJsonString(std::string(line) + "\n") +
               R"(,"stream":"stderr","time":"2025-06-02T09:00:00.1Z"})";
      },
      [](std::string_view line) {
        return R"({"__REALTIME_TIMESTAMP":"1748854800000000","SYSLOG_IDENTIFIER":"etcd","MESSAGE":)" +
               asJsonString(line) + "}";
      }};
  return eachLine(log, ways.at(way));
}

template <typename Items>
auto oneOf(const Items& items) {
  return items.at(below(items.size()));
}

const std::string kHealthyManifest = builtInFixture("kubeadm").at("cp-1/etc/kubernetes/manifests/etcd.yaml");

TEST(NothingLost, NoWayOfSavingABrokenLogGivesAPass) {
  expectProperty(100, [] {
    const Scratch scratch;
    const size_t way = below(5);
    scratch.write("saved", collected(oneOf(kBrokenLogs), way));
    scratch.write("in/etcd.yaml", kHealthyManifest);
    const Strings wraps = {"cat", fmt::format("fold -w {}", 72 + below(60)),
                           fmt::format("fmt -s -w {}", 72 + below(30))};
    const Strings encodings = {"cat", "sed 's/$/\\r/'", "(printf '\\xef\\xbb\\xbf'; cat)",
                               "(head -c 5000 /dev/zero; cat)", "(printf '\\xff\\xfe'; iconv -t UTF-16LE)"};
    const Strings names = {"etcd.log", "ETCD.TXT",     "etcd-Störung.log", "日志.log",
                           "cp-1",     "etcd.log.old", "cp-1.example.com", "etcd.json"};
    const Strings packings = {"true", "gzip in/\"$name\"",
                              "tar -czf in/more.tar.gz -C in --remove-files \"$name\"",
                              "(cd in && python3 -m zipfile -c more.zip \"$name\" && rm \"$name\")"};
    const Strings deliveries = {"etcdlint in", "tar -cJf all.tar.xz in && etcdlint all.tar.xz",
                                "python3 -m zipfile -c all.zip in && etcdlint all.zip",
                                "tar -c in | etcdlint -", "etcdlint in/*"};
    const std::string command =
        fmt::format("name='{}'; <saved {} | {} >in/\"$name\" && {} && {}", oneOf(names),
                    way < 3 ? oneOf(wraps) : "cat", oneOf(encodings), oneOf(packings), oneOf(deliveries));
    const Outcome outcome = scratch.run(command);
    RC_LOG() << readFile(scratch.path("saved")) << command << "\n" << outcome.out << outcome.err;
    // Only an archive in a pipe cannot be opened, and the report must say so.
    RC_ASSERT(outcome.code == 1 || (outcome.code == 2 && contains(outcome.out, "is not opened")));
  });
}

TEST(NothingLost, NoWayOfPackingABrokenDumpGivesAPass) {
  const Scratch scratch;
  scratch.write("ticket/dump", builtInFixture("address-changed"));
  scratch.write("ticket/notes.txt", "The upgrade hangs.\n");
  scratch.expectRuns(
      {{"cd ticket && tar -czf dümp.tgz --remove-files dump && etcdlint .", "cert-peer-missing-ip"},
       {"python3 -m zipfile -c ticket.zip ticket && etcdlint ticket.zip", "ticket.zip!ticket/dümp.tgz!dump/"},
       {"mkdir outer && mv ticket.zip outer && etcdlint outer", "dümp.tgz: is not opened"},
       {"truncate -s 3000 ticket/dümp.tgz && etcdlint ticket", "dümp.tgz: is cut off"}});
}

TEST(NothingLost, AnArchiveInsideADumpIsAnOlderMoment) {
  const Scratch scratch;
  scratch.write("dump", builtInFixture("healthy"));
  scratch.write("old", builtInFixture("address-changed"));
  scratch.expectRuns({{"tar -czf dump/old.tgz old && etcdlint dump", "exit 0"},
                      {"etcdlint show inputs dump", "an archive inside a dump"}});
}

TEST(NothingLost, AnUnwrappedLineKeepsItsTruePosition) {
  const std::string line = refusal("10.0.0.12", "has expired");
  const auto placeIn = [](const std::string& log) {
    const Location place = checkFiles({{"etcd.log", log}}).findings.at(0).locations.at(0);
    return std::string(split(log, '\n').at(place.line - 1).substr(place.column - 1, 11));
  };
  EXPECT_EQ(placeIn(collected(kStart + line, 3)), "has expired");
  EXPECT_EQ(placeIn(line.substr(0, 100) + "\n" + line.substr(100)), "has expired");
}

TEST(NothingLost, TheNewestOfTwoDumpsWinsInEitherOrder) {
  const Scratch scratch;
  scratch.write("old", builtInFixture("healthy"));
  MemoryFiles later = edited(builtInFixture("healthy"), "timestamp", "2025-06-02", "2025-06-03");
  scratch.write("new", edited(later, "*/endpoint_health.json", "true", "false"));
  const Outcome oldLast = scratch.run("etcdlint new old");
  EXPECT_TRUE(holds(oldLast.out, "member-quorum-lost"));
  EXPECT_TRUE(holds(oldLast.out, "notice: old/timestamp: this dump is from 2025-06-02"));
  EXPECT_EQ(oldLast.out, scratch.run("etcdlint old new").out);
}

TEST(NothingLost, ThousandsOfRefusedClientsAreOneFindingAndHideNoPeer) {
  MemoryFiles files = builtInFixture("healthy");
  std::string& log = files["namespaces/openshift-etcd/pods/etcd-master-0/etcd/etcd/logs/current.log"];
  log += refusal("10.0.0.11", "has expired", 1799);
  for (int i = 0; i < 500; ++i)
    log += refusal(fmt::format("10.128.{}.{}", i / 250, i % 250 + 1), "signed by unknown authority", 1799);
  const Report report = checkFiles(files);
  EXPECT_EQ(findingsOf(report), (Strings{"log-peer-rejected master-1", "log-peer-rejected 10.128.1.250"}));
  EXPECT_TRUE(holds(report.findings.back().message, "and 499 other addresses 500 times"));
}

TEST(NothingLost, AThousandSigningRequestsAreStillJudged) {
  MemoryFiles files = builtInFixture("healthy");
  for (int i = 0; i < 1000; ++i) {
    files["csr.yaml"] += fmt::format(
        "---\napiVersion: certificates.k8s.io/v1\nkind: CertificateSigningRequest\n"
        "metadata: {{name: csr-{}, creationTimestamp: '2025-06-02T08:{:02}:{:02}Z'}}\n"
        "spec: {{username: 'system:node:master-1', signerName: kubernetes.io/kubelet-serving}}\n{}",
        i, i / 60, i % 60, i < 400 ? "status: {conditions: [{type: Approved}]}\n" : "");
  }
  const Report report = checkFiles(files);
  EXPECT_EQ(describeAll(report.problems), "");
  EXPECT_EQ(findingsOf(report), Strings{"node-csr-pending master-1"});
}

TEST(NothingLost, RotatedFilesAreOneLog) {
  MemoryFiles files;
  for (int i = 0; i < 600; ++i)
    files[fmt::format("etcd.log.{}", i)] = refusal("10.0.0.12", "has expired", 600 - i);
  const Report report = checkFiles(files);
  ASSERT_EQ(report.logs.size(), 1);
  EXPECT_TRUE(holds(report.findings.at(0).message, "600 times, last at 09:10:00"));
  EXPECT_EQ(report.findings.at(0).locations.at(0).file, "etcd.log.0");
}

TEST(NothingLost, ALargeLogKeepsTheObjectsAroundIt) {
  std::string text = "==== START logs for container etcd of pod kube-system/etcd-cp-1 ====\n";
  while (text.size() < (size_t{3} << 20U)) text += zapLine("info", R"("compacted")");
  text += "==== END logs for container etcd of pod kube-system/etcd-cp-1 ====\n";
  const auto linesBefore = std::ranges::count(text, '\n');
  const Report report =
      checkFiles({{"dump.txt", text + replaceAll(kHealthyManifest, "--data-dir=/var/lib/etcd",
                                                 "--data-dir=/elsewhere")}});
  EXPECT_EQ(findingsOf(report), Strings{"config-data-dir-unmounted cp-1"});
  EXPECT_GT(report.findings.at(0).locations.at(0).line, linesBefore);
}

TEST(NothingLost, AnOlderClusterInfoDumpHasItsObjects) {
  expectValues({{"nodes.json", R"({"selfLink": "/api/v1/nodes", "Items": [{"name": "cp-1",
      "labels": {"node-role.kubernetes.io/master": ""}, "Spec": {"PodCIDR": ""},
      "Status": {"Addresses": [{"Type": "InternalIP", "Address": "10.0.0.10"}]}}]})"}},
               {{"cluster.nodes.map(n, n.name + ' ' + n.address)", R"(["cp-1 10.0.0.10"])"}});
}

TEST(NothingLost, ALogRulePassesOnlyWithEveryMembersLog) {
  MemoryFiles files = builtInFixture("healthy");
  EXPECT_EQ(statusOf(checkFiles(files), "log-corruption"), "passed");
  files["namespaces/openshift-etcd/pods/etcd-master-1/etcd/etcd/logs/current.log"] =
      "unable to retrieve container logs for cri-o://1a\n";
  const Report report = checkFiles(files);
  EXPECT_EQ(statusOf(report, "log-corruption"), "skipped");
  EXPECT_TRUE(holds(render(report, Format::Text), "missing: the etcd log of master-1"));
}

TEST(NothingLost, AFileThatIsWrongIsBlamedAndNotTheRule) {
  const auto problemsWith = [](const std::string& path, const std::string& bytes) {
    MemoryFiles files = builtInFixture("healthy");
    files[path] = bytes;
    return describeAll(checkFiles(files).problems);
  };
  EXPECT_TRUE(holds(problemsWith("etcd_info/alarm_list.json", "Error: context deadline exceeded\n"),
                    "an error message in place of"));
  EXPECT_TRUE(holds(problemsWith("cluster-scoped-resources/core/nodes/master-1.yaml",
                                 "apiVersion: v1\nkind: Node\nmetadata:\n  annotations: {}\n"),
                    "master-1.yaml:4:18: is cut off"));
  EXPECT_EQ(problemsWith("cluster-scoped-resources/core/nodes/master-1.yaml",
                         "apiVersion: v1\nkind: Node\nmetadata: {name: master-1}\n"
                         "status: {addresses: [{type: InternalIP, address: 7}]}\n"),
            "cluster-scoped-resources/core/nodes/master-1.yaml:4:50: this value has the type int, but should "
            "have the type string\n");
}

TEST(NothingLost, ANamedFolderThatGivesNothingIsAProblem) {
  const Scratch scratch;
  scratch.write("etcd.yaml", kHealthyManifest);
  scratch.write("logs/picture.png", "\x89PNG");
  scratch.expectRuns({{"etcdlint etcd.yaml logs/", "logs/: holds no file that etcdlint can use"}});
}

}  // namespace
}  // namespace etcdlint::test
