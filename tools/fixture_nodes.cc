#include <fmt/core.h>

#include "base/strings.h"
#include "fixture_plan.h"
#include "ruletest/certificate_maker.h"
#include "source/walk.h"

namespace etcdlint::fixtures {
namespace {

constexpr Time kIssued{1'735'689'600, 0};      // 2025-01-01
constexpr Time kLeavesEnd{1'830'297'600, 0};   // 2028-01-01
constexpr Time kSignersEnd{2'051'222'400, 0};  // 2035-01-01
constexpr const char* kCaptured = "2025-06-02 09:30:00 +0000 UTC\n";

Credential makeAuthority(const std::string& name) {
  return makeCertificate({name, {}, true, true, true, kIssued, kSignersEnd}, nullptr);
}

std::string makeLeaf(const std::string& name, const std::vector<std::string>& hosts,
                     const Credential& signer) {
  return makeCertificate({name, hosts, !hosts.empty(), true, false, kIssued, kLeavesEnd}, &signer)
      .certificate;
}

constexpr const char* kKubeadmEtcd = R"(apiVersion: v1
kind: Pod
metadata:
  name: etcd
  namespace: kube-system
  labels: {{component: etcd, tier: control-plane}}
spec:
  hostNetwork: true
  containers:
  - name: etcd
    image: registry.example.com/etcd:3.6.12-0
    command:
    - etcd
    - --name={name}
    - --data-dir=/var/lib/etcd
    - --initial-cluster={members}
    - --initial-cluster-state={state}
    - --initial-advertise-peer-urls=https://{address}:2380
    - --listen-peer-urls=https://{address}:2380
    - --advertise-client-urls=https://{address}:2379
    - --listen-client-urls=https://127.0.0.1:2379,https://{address}:2379
    - --cert-file=/etc/kubernetes/pki/etcd/server.crt
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --trusted-ca-file=/etc/kubernetes/pki/etcd/ca.crt
    - --client-cert-auth=true
    - --peer-cert-file=/etc/kubernetes/pki/etcd/peer.crt
    - --peer-key-file=/etc/kubernetes/pki/etcd/peer.key
    - --peer-trusted-ca-file=/etc/kubernetes/pki/etcd/ca.crt
    - --peer-client-cert-auth=true
    volumeMounts:
    - {{name: data, mountPath: /var/lib/etcd}}
    - {{name: certs, mountPath: /etc/kubernetes/pki/etcd}}
  volumes:
  - {{name: data, hostPath: {{path: /var/lib/etcd}}}}
  - {{name: certs, hostPath: {{path: /etc/kubernetes/pki/etcd}}}}
)";

constexpr const char* kKubeadmApiServer = R"(apiVersion: v1
kind: Pod
metadata:
  name: kube-apiserver
  namespace: kube-system
spec:
  hostNetwork: true
  containers:
  - name: kube-apiserver
    image: registry.example.com/kube-apiserver:v1.34.3
    command:
    - kube-apiserver
    - --advertise-address={address}
    - --etcd-servers=https://127.0.0.1:2379
    - --etcd-cafile=/etc/kubernetes/pki/etcd/ca.crt
    - --etcd-certfile=/etc/kubernetes/pki/apiserver-etcd-client.crt
    - --etcd-keyfile=/etc/kubernetes/pki/apiserver-etcd-client.key
    volumeMounts:
    - {{name: certs, mountPath: /etc/kubernetes/pki}}
  volumes:
  - {{name: certs, hostPath: {{path: /etc/kubernetes/pki}}}}
)";

constexpr const char* kOpenShiftEtcd = R"(apiVersion: v1
kind: Pod
metadata:
  name: etcd
  namespace: openshift-etcd
  labels: {{app: etcd, revision: "5"}}
spec:
  containers:
  - name: etcd
    image: registry.example.com/etcd:3.5.32
    command:
    - /bin/sh
    - -c
    - |
      set -euo pipefail
      export ETCD_NAME=${{NODE_{infix}_ETCD_NAME}}
      peer_url=https://${{NODE_{infix}_ETCD_URL_HOST}}:2380
      certs=/etc/kubernetes/static-pod-certs
      {prelude}
      exec etcd \
        --initial-advertise-peer-urls=${{peer_url}} \
        --advertise-client-urls=https://${{NODE_{infix}_IP}}:2379 \
        --listen-peer-urls=https://0.0.0.0:2380 \
        --listen-client-urls=https://0.0.0.0:2379 \
        --cert-file=${{certs}}/secrets/etcd-all-certs/etcd-serving-{name}.crt \
        --key-file=${{certs}}/secrets/etcd-all-certs/etcd-serving-{name}.key \
        --trusted-ca-file=${{certs}}/configmaps/etcd-all-bundles/server-ca-bundle.crt \
        --peer-cert-file=${{certs}}/secrets/etcd-all-certs/etcd-peer-{name}.crt \
        --peer-key-file=${{certs}}/secrets/etcd-all-certs/etcd-peer-{name}.key \
        --peer-trusted-ca-file=${{certs}}/configmaps/etcd-all-bundles/server-ca-bundle.crt
    env:
    - {{name: ETCD_DATA_DIR, value: /var/lib/etcd}}
    - {{name: ETCD_INITIAL_CLUSTER_STATE, value: existing}}
{variables}    volumeMounts:
    - {{name: data-dir, mountPath: /var/lib/etcd/}}
    - {{name: cert-dir, mountPath: /etc/kubernetes/static-pod-certs}}
  volumes:
  - {{name: data-dir, hostPath: {{path: /var/lib/etcd}}}}
  - {{name: cert-dir, hostPath: {{path: /etc/kubernetes/static-pod-resources/etcd-certs}}}}
{revision})";

constexpr const char* kManifestBeforeOperator = R"(apiVersion: v1
kind: Pod
metadata:
  name: etcd-member
  namespace: openshift-etcd
spec:
  containers:
  - name: etcd-member
    image: registry.example.com/etcd:3.3.22
    command: [/bin/sh, -c, "source /run/etcd/environment; exec etcd --listen-peer-urls=https://0.0.0.0:2380"]
)";

std::string masterName(int index) { return fmt::format("master-{}", index); }
std::string masterAddress(int index) { return fmt::format("10.0.0.{}", 10 + index); }

// Returns every node's variables. `form` is the format string for one name and value.
std::string nodeVariables(const char* form) {
  std::string text;
  for (int i = 0; i < 3; ++i) {
    for (const std::string suffix : {"ETCD_NAME", "ETCD_URL_HOST", "IP"})
      text += fmt::format(fmt::runtime(form), fmt::format("NODE_master_{}_{}", i, suffix),
                          suffix == "ETCD_NAME" ? masterName(i) : masterAddress(i));
  }
  return text;
}

std::string openShiftPod(int index, bool restores) {
  const char* prelude =
      restores ? "export ETCD_INITIAL_CLUSTER=${ETCD_NAME}=${peer_url}\n"
                 "      etcdutl snapshot restore /var/lib/etcd-backup/snapshot.db --data-dir /var/lib/etcd"
               : "export ETCD_INITIAL_CLUSTER=$(discover-etcd-initial-cluster)";
  const char* revision =
      "  - {name: resource-dir, hostPath: {path: /etc/kubernetes/static-pod-resources/etcd-pod-5}}\n";
  return fmt::format(fmt::runtime(kOpenShiftEtcd), fmt::arg("name", masterName(index)),
                     fmt::arg("infix", fmt::format("master_{}", index)), fmt::arg("prelude", prelude),
                     fmt::arg("variables", nodeVariables("    - {{name: {}, value: {}}}\n")),
                     fmt::arg("revision", restores ? "" : revision));
}

std::string revisionRecord(uint64_t clusterId) {
  return fmt::format(R"({{"clusterId":{},"raftIndex":81250}})", clusterId) + "\n";
}

}  // namespace

MemoryFiles kubeadmNodes() {
  const Credential signer = makeAuthority("etcd-ca");
  MemoryFiles files = {{"timestamp", kCaptured}};
  std::vector<std::string> members;
  for (int i = 1; i <= 3; ++i) {
    const std::string name = fmt::format("cp-{}", i);
    const std::string address = fmt::format("10.0.0.{}", 10 + i);
    const std::string top = name + "/etc/kubernetes/";
    members.push_back(fmt::format("{}=https://{}:2380", name, address));
    files[top + "manifests/etcd.yaml"] =
        fmt::format(fmt::runtime(kKubeadmEtcd), fmt::arg("name", name), fmt::arg("address", address),
                    fmt::arg("members", join(members, ",")), fmt::arg("state", i == 1 ? "new" : "existing"));
    files[top + "manifests/kube-apiserver.yaml"] =
        fmt::format(fmt::runtime(kKubeadmApiServer), fmt::arg("address", address));
    files[top + "pki/etcd/ca.crt"] = signer.certificate;
    files[top + "pki/apiserver-etcd-client.crt"] = makeLeaf("kube-apiserver-etcd-client", {}, signer);
    for (const char* file : {"pki/etcd/peer.crt", "pki/etcd/server.crt"})
      files[top + file] = makeLeaf(name, {name, "localhost", address, "127.0.0.1", "::1"}, signer);
  }
  return files;
}

MemoryFiles openShiftNodes() {
  const Credential signer = makeAuthority("etcd-signer");
  MemoryFiles files = {{"timestamp", kCaptured}};
  for (int i = 0; i < 3; ++i) {
    const std::string top = masterName(i) + "/etc/kubernetes/";
    const std::string certs = top + "static-pod-resources/etcd-certs/";
    files[top + "manifests/etcd-pod.yaml"] = files[top + "static-pod-resources/etcd-pod-5/etcd-pod.yaml"] =
        openShiftPod(i, false);
    files[certs + "configmaps/etcd-all-bundles/server-ca-bundle.crt"] = signer.certificate;
    files[certs + "configmaps/etcd-scripts/etcd.env"] = nodeVariables("export {}=\"{}\"\n");
    for (const std::string& name : {"etcd-peer-" + masterName(i), "etcd-serving-" + masterName(i)})
      files[certs + "secrets/etcd-all-certs/" + name + ".crt"] =
          makeLeaf(name, {masterAddress(i), "localhost", "127.0.0.1"}, signer);
    files[masterName(i) + "/var/lib/etcd/revision.json"] = revisionRecord(0x7c1a55e5c0de0001);
  }
  return files;
}

MemoryFiles openShiftNodesAfterBadRestore() {
  MemoryFiles files = openShiftNodes();
  for (int i = 0; i < 2; ++i) {
    files[masterName(i) + "/etc/kubernetes/manifests/etcd-pod.yaml"] = openShiftPod(i, true);
    files[masterName(i) + "/var/lib/etcd/revision.json"] =
        revisionRecord(i == 0 ? 0x3f9d20b7a41c66e2 : 0xa85e1c03d97b4f10);
  }
  files["master-1/etc/kubernetes/manifests/etcd-member.yaml"] = kManifestBeforeOperator;
  files.erase("master-2/etc/kubernetes/static-pod-resources/etcd-pod-5/etcd-pod.yaml");
  files.erase("master-2/var/lib/etcd/revision.json");
  return files;
}

}  // namespace etcdlint::fixtures
