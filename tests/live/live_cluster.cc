#include "live_cluster.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/strings.h"
#include "read/document/decode.h"
#include "read/document/documents.h"
#include "read/document/objects.h"
#include "ruletest/test_input.h"
#include "source/walk.h"
#include "support/etcd_server.h"
#include "value/edit.h"
#include "value/print.h"

namespace etcdlint::test {
namespace {

const std::string kPrograms = ETCDLINT_ROOT "/.cache/kubernetes";

Values objectsOf(const MemoryFiles& files, const std::string& glob) {
  Values objects;
  Problems problems;
  for (const auto& [path, bytes] : files) {
    if (matchesGlob(glob, path))
      std::ranges::copy(objectsIn(readEmbedded(decodeText(path, bytes), problems)),
                        std::back_inserter(objects));
  }
  return objects;
}

Value parsed(const std::string& yaml) { return objectsOf({{"x", yaml}}, "*").at(0); }

Value definitionOf(const Value& object) {
  return parsed(fmt::format(R"(
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {{name: {0}.{1}}}
spec:
  group: {1}
  scope: Cluster
  names: {{kind: {2}, plural: {0}}}
  versions: [{{name: v1, served: true, storage: true, schema: {{openAPIV3Schema: {{type: object, x-kubernetes-preserve-unknown-fields: true}}}}}}]
)",
                            lowerAscii(object["kind"].str()) + "s", groupOf(object["apiVersion"].str()),
                            object["kind"].str()));
}

Value namespaceNamed(const std::string& name) {
  return parsed("{apiVersion: v1, kind: Namespace, metadata: {name: " + name + "}}");
}

}  // namespace

void LiveCluster::SetUp() {
  if (!std::filesystem::exists(kPrograms + "/installed")) {
    ASSERT_EQ(std::getenv("ETCDLINT_REQUIRE_LIVE"), nullptr) << "ci/test could not install kube-apiserver";
    GTEST_SKIP() << "kube-apiserver, kubectl and oc are not installed; ci/test does that with micromamba";
  }
  must("mkdir bin logs && ln -s $ROOT/tests/live/client bin/kubectl");
}

Outcome LiveCluster::run(const std::string& command) const {
  return scratch.run("export PATH=$PWD/bin:${PATH%%:*}:/usr/bin:/bin HOME=$PWD KUBECONFIG=$PWD/kubeconfig\n" +
                     command);
}

std::string LiveCluster::must(const std::string& command) const {
  const Outcome outcome = run(command);
  if (outcome.code != 0) throw std::runtime_error(command + "\n" + outcome.out + outcome.err);
  return outcome.out;
}

void LiveCluster::waitFor(const std::string& command) const {
  must("until " + command +
       "; do ((SECONDS < 60)) || { tail -n 5 *.log; exit 1; }; sleep 0.2; done 2>/dev/null");
}

LiveCluster::Member& LiveCluster::addMember(const std::string& name) {
  members_.push_back({name, EtcdServer::unusedUrl(), EtcdServer::unusedUrl(), nullptr});
  std::string there;
  std::string back;
  for (size_t i = 0; i < members_.size(); ++i) {
    for (const auto& [real, port] : {std::pair(members_[i].clientUrl, 2379), {members_[i].peerUrl, 2380}}) {
      const std::string known = fmt::format("https://10.0.0.{}:{}", firstHost_ + i, port);
      there += fmt::format("s|{}|{}|g\n", known, real);
      back += fmt::format("s|{}|{}|g\n", real, known);
    }
  }
  scratch.write("there.sed", there);
  scratch.write("back.sed", back);
  return members_.back();
}

void LiveCluster::start(Member& member, const std::string& state) {
  Strings peers;
  for (const Member& each : members_) peers.push_back(each.name + "=" + each.peerUrl);
  member.process = std::make_unique<Process>(
      Strings{"etcd", "--name=" + member.name, "--data-dir=" + scratch.path(member.name + ".data"),
              "--listen-client-urls=" + member.clientUrl, "--advertise-client-urls=" + member.clientUrl,
              "--listen-peer-urls=" + member.peerUrl, "--initial-advertise-peer-urls=" + member.peerUrl,
              "--initial-cluster=" + join(peers, ","), "--initial-cluster-state=" + state},
      scratch.path(member.name + ".log"));
}

void LiveCluster::startEtcd(const Strings& names, int firstHost) {
  firstHost_ = firstHost;
  for (const std::string& name : names) addMember(name);
  for (Member& member : members_) start(member, "new");
  for (const Member& member : members_)
    waitFor("etcdctl --endpoints " + member.clientUrl + " endpoint health");
}

void LiveCluster::startLearner(const std::string& name) {
  Member& learner = addMember(name);
  // etcd refuses this until the members have been connected for some seconds.
  waitFor("etcdctl --endpoints " + realUrlOf(0) + " member add " + name + " --learner --peer-urls " +
          learner.peerUrl);
  start(learner, "existing");
  waitFor("etcdctl --endpoints " + learner.clientUrl + " endpoint status");
}

void LiveCluster::stopMember(size_t index) {
  members_.at(index).process.reset();
  waitFor("etcdctl --endpoints " + realUrlOf(0) + " endpoint health");
}

void LiveCluster::startApiServer() {
  const int port = unusedPort();
  must("openssl ecparam -name prime256v1 -genkey -noout -out accounts.key");
  scratch.write("tokens.csv",
                "admin-token,admin,1,system:masters\nlint-token,system:serviceaccount:etcdlint:etcdlint,"
                "2\nnobody-token,nobody,3\n");
  scratch.write(
      "audit.yaml",
      "---\n{apiVersion: audit.k8s.io/v1, kind: Policy, omitStages: [RequestReceived], rules: [{level: "
      "Metadata, users: ['system:serviceaccount:etcdlint:etcdlint']}]}");
  apiServer_ = std::make_unique<Process>(
      Strings{kPrograms + "/bin/kube-apiserver", "--etcd-servers=" + realUrlOf(0), "--bind-address=127.0.0.1",
              "--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none",
              "--secure-port=" + std::to_string(port), "--cert-dir=" + scratch.path("serving"),
              "--service-account-key-file=" + scratch.path("accounts.key"),
              "--service-account-signing-key-file=" + scratch.path("accounts.key"),
              "--service-account-issuer=test", "--service-cluster-ip-range=172.30.0.0/24",
              "--authorization-mode=RBAC", "--token-auth-file=" + scratch.path("tokens.csv"),
              "--disable-admission-plugins=ServiceAccount",
              "--audit-policy-file=" + scratch.path("audit.yaml"),
              "--audit-log-path=" + scratch.path("audit.json"),
              // No node has such an address, so the server dials no kubelet.
              "--kubelet-preferred-address-types=ExternalDNS"},
      scratch.path("apiserver.log"));
  scratch.write("kubeconfig", fmt::format(R"(apiVersion: v1
kind: Config
current-context: lint
clusters: [{{name: c, cluster: {{server: "https://127.0.0.1:{}", certificate-authority: {}}}}}]
users: [{{name: admin, user: {{token: admin-token}}}}, {{name: lint, user: {{token: lint-token}}}}, {{name: nobody, user: {{token: nobody-token}}}}]
contexts:
  - {{name: admin, context: {{cluster: c, user: admin}}}}
  - {{name: lint, context: {{cluster: c, user: lint}}}}
  - {{name: nobody, context: {{cluster: c, user: nobody}}}}
)",
                                          port, scratch.path("serving/apiserver.crt")));
  waitFor(std::string(kAdmin) + "get --raw /readyz && " + kAdmin + "get namespace kube-system");
}

void LiveCluster::create(const Values& objects) const {
  std::string all;
  std::string withStatus;
  for (const Value& object : objects) {
    all += toJson(object) + "\n";
    if (object["status"].isPresent() && !namespaceOf(object).empty()) withStatus += toJson(object) + "\n";
  }
  scratch.write("objects.json", all);
  must(std::string(kAdmin) + "create --validate=false -f objects.json");
  scratch.write("objects.json", withStatus);
  if (!withStatus.empty())
    must(std::string(kAdmin) + "replace --validate=false --subresource=status -f objects.json");
}

void LiveCluster::startOpenShift() {
  startEtcd({"master-0", "master-1", "master-2"}, 10);
  startApiServer();
  MemoryFiles fixture = builtInFixture("healthy");
  for (const auto& [name, id] : {std::pair("master-0", "1a2b3c4d5e6f7081"),
                                 {"master-1", "e5d4c3b2a1908f7d"},
                                 {"master-2", "c0ffee0ddba11ad"}}) {
    const std::string real =
        must("etcdctl --endpoints " + realUrlOf(0) + " member list | grep " + name + " | cut -d, -f1");
    fixture = edited(fixture, "*/configmaps.yaml", id, "'" + std::string(trim(real)) + "'");
    scratch.write(
        std::string("logs/etcd-") + name,
        fixture.at(fmt::format("namespaces/openshift-etcd/pods/etcd-{}/etcd/etcd/logs/current.log", name)));
  }
  Values objects = objectsOf(fixture, "*.yaml");
  Values groundwork;
  for (const char* name :
       {"etcd", "etcd-operator", "config", "kube-apiserver", "apiserver", "oauth-apiserver"})
    groundwork.push_back(namespaceNamed(std::string("openshift-") + name));
  for (Value& object : objects) {
    if (contains(object["apiVersion"].str(), "openshift.io")) groundwork.push_back(definitionOf(object));
    if (nameOf(object).starts_with("etcd-guard-master"))
      object = withField(
          object, {"spec", "containers"},
          Value::list({mapOf({{"name", Value::string("guard")}, {"image", Value::string("guard")}})}));
  }
  create(groundwork);
  must(std::string(kAdmin) + "wait --for=condition=Established crd --all && " + kAdmin +
       "create -f $ROOT/ci/rbac/openshift.yaml");
  create(objects);
}

void LiveCluster::startKubeadm() {
  startEtcd({"cp-1", "cp-2", "cp-3"}, 11);
  startApiServer();
  Values objects;
  for (int i = 1; i <= 3; ++i) {
    const std::string name = "cp-" + std::to_string(i);
    objects.push_back(parsed(fmt::format(R"(
apiVersion: v1
kind: Node
metadata: {{name: {}, labels: {{node-role.kubernetes.io/control-plane: ""}}}}
status: {{addresses: [{{type: InternalIP, address: 10.0.0.1{}}}], nodeInfo: {{kubeletVersion: v1.21.3}}}}
)",
                                         name, i)));
    Value pod =
        objectsOf(edited(builtInFixture("kubeadm"), "*/etcd.yaml", "3.6.12", "3.4.23"), name + "/*/etcd.yaml")
            .at(0);
    pod = withField(withField(pod, {"metadata", "name"}, Value::string("etcd-" + name)), {"spec", "nodeName"},
                    Value::string(name));
    objects.push_back(withField(
        pod, {"status"},
        parsed("{kind: X, metadata: {}, status: {conditions: [{type: Ready, status: 'True'}]}}")["status"]));
  }
  must(std::string(kAdmin) + "create -f $ROOT/ci/rbac/kubernetes.yaml");
  create(objects);
}

}  // namespace etcdlint::test
