#include "read/document/objects.h"
#include "admission.h"
#include "base/strings.h"
#include "read/document/decode.h"
#include "read/document/documents.h"
#include "ruletest/certificate_maker.h"
#include "ruletest/test_input.h"
#include "source/walk.h"
#include "value/print.h"

namespace etcdlint::test {
namespace {

const std::string kManifest = "cp-1/etc/kubernetes/manifests/etcd.yaml";

std::string manifestWith(const std::string& from, const std::string& to,
                         const std::string& path = kManifest) {
  return edited(builtInFixture("kubeadm"), path, from, to).at(path);
}

std::string manifestWithFlag(const std::string& flag) {
  return manifestWith("    - etcd\n", "    - etcd\n    - " + flag + "\n");
}

Value healthyObject(const std::string& file, const std::string& name) {
  Problems problems;
  const Values objects =
      objectsIn(readEmbedded(decodeText(file, builtInFixture("healthy").at("namespaces/" + file)), problems));
  return *std::ranges::find_if(objects, [&name](const Value& object) { return nameOf(object) == name; });
}

std::string endpointsWith(const std::string& last) {
  return R"({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "etcd-endpoints"}, "data": {"1a2b3c4d5e6f7081": "10.0.0.10", "e5d4c3b2a1908f7d": "10.0.0.11", )" +
         last + "}}";
}

const std::string kSameEndpoints = endpointsWith(R"("c0ffee0ddba11ad": "10.0.0.12")");
const std::string kWrongEndpoints = endpointsWith(R"("c0ffee0ddba11ad": "10.0.0.44")");
const std::string kApp =
    "# Source: app/templates/a.yaml\napiVersion: apps/v1\nkind: Deployment\nmetadata: {name: shop}\n";

TEST_F(Admit, ANewQuotaReplacesTheOneInTheStatus) {
  MemoryFiles files = builtInFixture("kubeadm");
  files["status.txt"] =
      "https://10.0.0.11:2379, 1a, 3.6.5, 3.6.0, 1.0 GB, 1.0 GB, 0%, 2.1 GB, true, false, 3, 8, 8, , , "
      "false\n";
  given(files);
  scratch.write("small.yaml", manifestWithFlag("--quota-backend-bytes=1000000000"));
  EXPECT_TRUE(
      holds(join(changed("--apply cp-1=@/small.yaml", Change::Introduced), "\n"), "db-near-quota cp-1"));
}

TEST_F(Admit, AManifestReplacesTheNodesPodInEveryKindOfInput) {
  scratch.write("harmless.yaml", manifestWithFlag("--snapshot-count=5000"));
  scratch.write("timeout.yaml", manifestWithFlag("--election-timeout=200"));
  const std::string mirror = replaceAll(manifestWith("spec:\n", "spec:\n  nodeName: cp-1\n"),
                                        "  name: etcd\n  namespace", "  name: etcd-cp-1\n  namespace");
  for (const MemoryFiles& files :
       {builtInFixture("kubeadm"), MemoryFiles{{"a.yaml", manifestWithFlag("--metrics=basic")}},
        MemoryFiles{{"a.yaml", mirror}}}) {
    given(files);
    expectOutcomes({{"--apply @harmless.yaml", "0"},
                    {"--apply cp-1=@timeout.yaml", "1 config-election-timeout"},
                    {"--apply @timeout.yaml --apply @harmless.yaml", "1 config-election-timeout"}});
  }
  const Location place = reportOn("--apply @timeout.yaml").findings.front().locations.front();
  EXPECT_EQ(place.file, scratch.path("timeout.yaml"));
  EXPECT_EQ(place.line, 13);
  given(MemoryFiles{{"a.yaml", manifestWithFlag("--election-timeout=200")}});
  EXPECT_EQ(changed("--apply @harmless.yaml", Change::Resolved), Strings{"config-election-timeout cp-1"});
}

TEST_F(Admit, AManifestRestartsItsMember) {
  MemoryFiles files = builtInFixture("kubeadm");
  files.merge(kubeadmMembers());
  given(files);
  scratch.write("harmless.yaml", manifestWithFlag("--snapshot-count=5000"));
  scratch.write("api.yaml", manifestWith("https://127.0.0.1:2379", "https://10.0.0.14:2379",
                                         "cp-1/etc/kubernetes/manifests/kube-apiserver.yaml"));
  expectOutcomes(
      {{"--apply @harmless.yaml --drain cp-2", "0"},
       {"--drain cp-2 --apply @harmless.yaml", "1 member-quorum-lost"},
       {"--drain cp-2 --apply @in1/" + kManifest, "0"},
       {"--add-learner cp-4=https://10.0.0.14:2380 --apply cp-1=@api.yaml", "1 endpoint-is-learner"}});
}

TEST_F(Admit, ANewDataDirectoryMustHoldTheData) {
  MemoryFiles files = builtInFixture("kubeadm");
  files.merge(kubeadmMembers());
  const std::string manifest = "cp-2/etc/kubernetes/manifests/etcd.yaml";
  const auto writeWith = [&](const std::string& name, const std::string& path) {
    scratch.write(name,
                  edited(files, manifest, "{path: /var/lib/etcd}", "{path: " + path + "}").at(manifest));
  };
  writeWith("empty.yaml", "/var/lib/etcd/new");
  writeWith("restored.yaml", "/var/lib/restored");
  writeWith("unseen.yaml", "/mnt/etcd");
  writeWith("same.yaml", "/var/lib/etcd/");
  files["cp-2/var/lib/etcd/member/snap/db"] = files["cp-2/var/lib/restored/member/snap/db"] = "";
  given(files);
  expectOutcomes({{"--apply cp-2=@empty.yaml", "1 member-data-dir-mismatch"},
                  {"--apply cp-2=@restored.yaml", "0"},
                  {"--apply cp-2=@same.yaml", "0"}});
  expectRefusalsToJudge({{"--apply cp-2=@unseen.yaml", "cp-2's move to /mnt/etcd"}});
}

TEST_F(Admit, ANewImageIsAnUpgrade) {
  given("kubeadm");
  for (const auto& [name, tag] : Cases{{"next", "3.7.1"}, {"back", "3.5.32"}, {"unnamed", "latest"}})
    scratch.write(name, manifestWith("3.6.12-0", tag));
  scratch.write("flag",
                replaceAll(manifestWithFlag("--experimental-initial-corrupt-check"), "3.6.12-0", "3.7.1"));
  expectOutcomes({{"--apply @next", "0"},
                  {"--apply @back", "1 upgrade-path-unsupported"},
                  {"--apply @flag", "1 config-flag-unknown"}});
  expectRefusalsToJudge({{"--apply @unnamed", "a version in the new etcd image's tag"}});
}

TEST_F(Admit, ADirectEditIsJudgedAsWrittenAndItsOwnerIsNamed) {
  given("healthy");
  scratch.write("same", kSameEndpoints);
  scratch.write("wrong", kWrongEndpoints);
  scratch.write("learner", endpointsWith(R"("c0ffee0ddba11ad": "10.0.0.12", "ab": "10.0.0.13")"));
  const std::string config =
      toJson(healthyObject("openshift-kube-apiserver/core/configmaps.yaml", "config-5"));
  scratch.write("config", replaceAll(replaceAll(config, "config-5", "config"), "10.0.0.12", "10.0.0.13"));
  expectOutcomes({{"--apply @same", "0"},
                  {"--apply @wrong", "1 endpoint-list-mismatch"},
                  {"--apply @same --remove-member master-2", "0"},
                  {"--remove-member master-2 --apply @same", "1 endpoint-list-mismatch"},
                  {"--add-learner d=https://10.0.0.13:2380 --apply @learner", "1 endpoint-is-learner"},
                  {"--add-learner d=https://10.0.0.13:2380 --apply @config", "1 endpoint-is-learner"}});
  EXPECT_EQ(noticesOn("--apply @same"),
            "operator-reverts: the etcd operator owns ConfigMap etcd-endpoints in openshift-etcd, and would "
            "revert the edit\n");
  given(without(builtInFixture("healthy"), "etcd_info/*"));
  expectRefusalsToJudge({{"--apply @wrong", "needs the etcd member list"}});
}

TEST_F(Admit, ATemplateIsRenderedForEachNode) {
  given("healthy");
  const Value configMap = healthyObject("openshift-etcd/core/configmaps.yaml", "etcd-pod");
  scratch.write(
      "omits", replaceAll(replaceAll(toJson(configMap), "NODE_master_1_", "NODE_gone_"), "master-1", "gone"));
  scratch.write(
      "bare", replaceAll(configMap["data"]["pod.yaml"].str(), "exec etcd", "exec etcd --election-timeout=1"));
  EXPECT_EQ(outcomeOf("--apply @omits"), "1 env-template-omits-node");
  const Strings found = changed("--apply @bare", Change::Introduced);
  for (const std::string node : {"master-0", "master-1", "master-2"})
    EXPECT_EQ(std::ranges::count(found, "config-election-timeout " + node), 1);
}

TEST_F(Admit, AChartsOtherObjectsAreIgnoredUnlessTheyMayMatter) {
  given("healthy");
  const auto etcd = [](const std::string& spec) {
    return "{apiVersion: operator.openshift.io/v1, kind: Etcd, metadata: {name: cluster}, spec: {" + spec +
           "}}";
  };
  scratch.write("", MemoryFiles{{"chart", "---\n" + kApp + "---\n# Source: empty\n---\n" + kSameEndpoints},
                                {"app", kApp},
                                {"machine", kSameEndpoints +
                                                "\n---\n{apiVersion: machineconfiguration.openshift.io/v1, "
                                                "kind: MachineConfig, metadata: {name: a}}"},
                                {"debug", etcd("logLevel: Debug")},
                                {"override", etcd("unsupportedConfigOverrides: {a: 1}")},
                                {"cut", "kind: Pod\nmetadata: {name: \"etcd"},
                                {"folder/a.yaml", kWrongEndpoints},
                                {"prose", "Error: no such chart\n"}});
  expectOutcomes(
      {{"--apply @chart", "0"}, {"--apply @debug", "0"}, {"--apply @folder", "1 endpoint-list-mismatch"}});
  EXPECT_TRUE(
      holds(noticesOn("--apply @chart"), "not-judged: ignored, because no rule reads Deployment shop"));
  expectRefusalsToJudge(
      {{"--apply @app", "no rule reads Deployment shop"},
       {"--apply @machine", "MachineConfig a may change etcd or its machines"},
       {"--apply @override", "a change of unsupportedConfigOverrides in Etcd cluster cannot be checked"},
       {"--apply @cut", "cut:2:"},
       {"--apply @prose", "this is not a Kubernetes object"},
       {"--apply @absent", "absent: cannot be read"}});
}

TEST_F(Admit, ANewCertificateIsJudgedAndItsKeyNeverShown) {
  given("healthy");
  const Credential peer =
      makeCertificate({"peer", {"10.0.0.99"}, true, true, false, {0, 0}, {4'000'000'000, 0}}, nullptr);
  const Value data =
      mapOf({{"tls.crt", Value::string(peer.certificate)}, {"tls.key", Value::string(peer.key)}});
  scratch.write(
      "secret",
      R"({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "etcd-peer-master-1"}, "stringData": )" +
          replaceAll(toJson(data), "\n", "") + "}");
  EXPECT_EQ(outcomeOf("--apply @secret"), "1 cert-peer-missing-ip cert-untrusted");
  EXPECT_FALSE(
      holds(render(reportOn("--apply @secret"), Format::Text), split(peer.key, '\n').at(1).substr(0, 20)));
}

TEST_F(Admit, Deletions) {
  given("healthy");
  expectOutcomes({{"--delete ConfigMap/openshift-etcd/etcd-pod-3", "0"},
                  {"--delete cm/etcd-pod-5", "1 revision-incomplete"},
                  {"--delete pods/openshift-etcd/etcd-master-1", "0"},
                  {"--delete node//master-1", "1 member-node-mismatch"}});
  expectRefusalsToJudge(
      {{"--delete Secret/openshift-etcd/etcd-peer-master-1", "cert-peer-missing-ip can no longer be checked"},
       {"--delete ConfigMap/openshift-etcd/nothing", "there is no ConfigMap nothing"},
       {"--delete Namespace/openshift-etcd", "its deletion cannot be checked"},
       {"--delete etcd-pod", "expected KIND/NAMESPACE/NAME"}});
}

TEST_F(Admit, AnAdmissionReviewIsAnsweredWithAnAdmissionReview) {
  const auto answerTo = [this](const std::string& request) {
    scratch.write(
        "review.json",
        R"({"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": {"uid": "u-1", "namespace": "openshift-etcd", )" +
            request + "}}");
    const Outcome outcome = scratch.run(
        "etcdlint admit $ROOT/fixtures/address-changed --now 2025-06-02T09:40:00Z --apply - --format "
        "admission < review.json");
    Problems problems;
    return std::to_string(outcome.code) + " " + compact(readEmbedded(decodeText("", outcome.out), problems));
  };
  const std::string start =
      R"({"apiVersion":"admission.k8s.io/v1","kind":"AdmissionReview","response":{"uid":"u-1","allowed":)";
  expectEachHolds(answerTo,
                  {{R"("operation": "UPDATE", "object": )" + kSameEndpoints,
                    "0 " + start + R"(true,"warnings":["the etcd operator owns)"},
                   {R"("operation": "DELETE", "kind": {"kind": "ConfigMap"}, "name": "etcd-endpoints")",
                    "1 " + start + R"(false,"status":{"code":403,"message":"refuse: )"},
                   {R"("operation": "CREATE", "kind": {"kind": "Eviction"}, "name": "etcd-guard-master-0")",
                    "etcd has no quorum"},
                   {R"("operation": "CONNECT")",
                    "2 " + start + R"(false,"status":{"code":500,"message":"cannot tell: )"}});
  EXPECT_TRUE(
      holds(scratch.run("etcdlint admit $ROOT/fixtures/healthy --drain master-0 --format admission").err,
            "answers an AdmissionReview request"));
}

TEST_F(Admit, StepsKeepTheirOrderOnTheCommandLineAndNoFileChanges) {
  given("healthy");
  scratch.write("same", kSameEndpoints);
  const std::string admit = "etcdlint admit --now 2025-06-02T09:40:00Z ";
  const std::string sums = scratch.run("find in1 same -type f | sort | xargs sha256sum").out;
  EXPECT_EQ(scratch.run(admit + "--apply same --remove-member master-2 in1").code, 0);
  const Outcome outcome = scratch.run(admit + "--remove-member master-2 in1 --apply same --format json");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_TRUE(holds(outcome.out, "\"change\": \"introduced\",\n      \"step\": \"--apply same\""));
  EXPECT_TRUE(holds(scratch.run(admit + "in1 --apply same --output json=same").err, "will not overwrite"));
  EXPECT_EQ(scratch.run("find in1 same -type f | sort | xargs sha256sum").out, sums);
}

}  // namespace

}  // namespace etcdlint::test
