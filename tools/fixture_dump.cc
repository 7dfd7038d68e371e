#include <fmt/core.h>

#include "base/bytes.h"
#include "base/strings.h"
#include "fixture_plan.h"
#include "model/membership/node.h"
#include "ruletest/certificate_maker.h"
#include "source/walk.h"

namespace etcdlint::fixtures {
namespace {

using Nodes = std::vector<NodePlan>;

constexpr Time kInstalled{1'735'689'600, 0};  // 2025-01-01
constexpr uint64_t kClusterId = 0x7c1a55e5c0de0001;

Time afterDays(int64_t days) { return {kInstalled.seconds + days * kSecondsPerDay, 0}; }

template <typename Item, typename Write>
std::string each(const std::vector<Item>& items, Write write, std::string_view separator = "") {
  std::vector<std::string> parts;
  for (const Item& item : items) {
    if (std::string part = write(item); !part.empty()) parts.push_back(std::move(part));
  }
  return join(parts, separator);
}

std::string indent(const std::string& text, size_t spaces) {
  const std::string margin(spaces, ' ');
  return margin + replaceAll(trim(text), "\n", "\n" + margin) + "\n";
}

std::string block(const std::string& key, const std::string& text) { return key + ": |\n" + indent(text, 2); }
std::string urlHost(const std::string& address) {
  return contains(address, ":") ? "[" + address + "]" : address;
}
std::string url(const std::string& address, int port) {
  return fmt::format("https://{}:{}", urlHost(address), port);
}
const std::string& storedAddress(const NodePlan& node) {
  return node.formerAddress.empty() ? node.addresses.front() : node.formerAddress;
}
std::string clientUrl(const NodePlan& node) { return url(storedAddress(node), 2379); }

std::string object(std::string_view apiVersion, std::string_view kind, const std::string& metadata,
                   const std::string& rest) {
  return fmt::format("apiVersion: {}\nkind: {}\nmetadata:\n{}{}", apiVersion, kind, indent(metadata, 2),
                     rest);
}

std::string listOf(std::string_view kind, const std::vector<std::string>& objects) {
  return "apiVersion: v1\nitems:\n" +
         each(objects, [](const std::string& text) { return "- " + indent(text, 2).substr(2); }) +
         fmt::format("kind: {}List\n", kind);
}

std::string withData(std::string_view kind, std::string_view ns, const std::string& name,
                     const std::string& data, const std::string& annotations = "") {
  const std::string metadata =
      fmt::format("name: {}\nnamespace: {}\n{}", name, ns,
                  annotations.empty() ? "" : "annotations:\n" + indent(annotations, 2));
  return object("v1", kind, metadata, "data:\n" + indent(data, 2));
}

using Variables = std::vector<std::pair<std::string, std::string>>;

Variables variablesOf(const Nodes& nodes) {
  const std::string endpoints = each(nodes, clientUrl, ",");
  Variables variables = {{"ALL_ETCD_ENDPOINTS", endpoints},  {"ETCDCTL_ENDPOINTS", endpoints},
                         {"ETCD_DATA_DIR", "/var/lib/etcd"}, {"ETCD_ELECTION_TIMEOUT", "1000"},
                         {"ETCD_HEARTBEAT_INTERVAL", "100"}, {"ETCD_QUOTA_BACKEND_BYTES", "8589934592"}};
  for (const NodePlan& node : nodes) {
    const std::string prefix = "NODE_" + variableInfix(node.name);
    const std::string host = urlHost(node.addresses.front());
    variables.insert(
        variables.end(),
        {{prefix + "_ETCD_NAME", node.name}, {prefix + "_ETCD_URL_HOST", host}, {prefix + "_IP", host}});
  }
  return variables;
}

std::string podSpec(const Nodes& nodes, bool restores) {
  const std::string findPeers =
      restores ? "ETCD_INITIAL_CLUSTER=\"${ETCD_NAME}=${peer_url}\"\n"
                 "etcdutl snapshot restore /var/lib/etcd-backup/snapshot.db --name \"$ETCD_NAME\""
               : "ETCD_INITIAL_CLUSTER=$(discover-etcd-initial-cluster --endpoints=${ALL_ETCD_ENDPOINTS})";
  const std::string script =
      "set -euo pipefail\n"
      "export ETCD_NAME=${NODE_NODE_ENVVAR_NAME_ETCD_NAME}\n"
      "peer_url=https://${NODE_NODE_ENVVAR_NAME_ETCD_URL_HOST}:2380\n"
      "certs=/etc/kubernetes/static-pod-certs/secrets/etcd-all-certs\n" +
      findPeers +
      "\nexport ETCD_INITIAL_CLUSTER\n"
      "exec etcd \\\n"
      "  --initial-advertise-peer-urls=${peer_url} \\\n"
      "  --advertise-client-urls=https://${NODE_NODE_ENVVAR_NAME_IP}:2379 \\\n"
      "  --listen-peer-urls=https://0.0.0.0:2380 \\\n"
      "  --listen-client-urls=https://0.0.0.0:2379 \\\n"
      "  --client-cert-auth=true \\\n"
      "  --peer-client-cert-auth=true \\\n"
      "  --cert-file=${certs}/etcd-serving-NODE_NAME.crt \\\n"
      "  --peer-cert-file=${certs}/etcd-peer-NODE_NAME.crt\n";
  const std::string env = each(variablesOf(nodes), [](const auto& v) {
    return fmt::format("  - {{name: {}, value: \"{}\"}}\n", v.first, v.second);
  });
  return "containers:\n- name: etcd\n  image: registry.example.com/etcd:3.5.32\n  command:\n  - /bin/sh\n  - "
         "-c\n  - |\n" +
         indent(script, 4) + "  env:\n" + env +
         "  volumeMounts:\n  - {name: data-dir, mountPath: /var/lib/etcd/}\nvolumes:\n- {name: data-dir, "
         "hostPath: {path: /var/lib/etcd}}\n"
         "- {name: resource-dir, hostPath: {path: /etc/kubernetes/static-pod-resources/etcd-pod-REVISION}}\n";
}

std::string podTemplate(const Nodes& nodes, bool restores) {
  return block("pod.yaml",
               object("v1", "Pod",
                      "name: etcd\nnamespace: openshift-etcd\nlabels: {app: etcd, revision: \"REVISION\"}",
                      "spec:\n" + indent(podSpec(nodes, restores), 2)));
}

std::string readiness(bool isReady) {
  return fmt::format("  conditions:\n  - {{type: Ready, status: \"{}\"}}\n", isReady ? "True" : "False");
}

class Dump {
 public:
  explicit Dump(const ClusterPlan& plan) : plan_(plan), nodes_(plan.nodes), oldNodes_(plan.nodes) {
    oldNodes_.back() = plan.departed;
    files["timestamp"] = "2025-06-02 09:30:00.5 +0000 UTC m=+0.5\n";
    writeClusterObjects();
    writeEtcdctl();
    files["namespaces/openshift-etcd/core/pods.yaml"] = pods();
    files["namespaces/openshift-etcd/core/configmaps.yaml"] = configMaps();
    files["namespaces/openshift-etcd/core/secrets.yaml"] = secrets();
    writeApiServer();
  }

  MemoryFiles files;

 private:
  static Credential makeSigner(const std::string& name) {
    return makeCertificate({fmt::format("openshift-etcd_{}@{}", name, kInstalled.seconds),
                            {},
                            false,
                            false,
                            true,
                            kInstalled,
                            afterDays(1825)},
                           nullptr);
  }

  static std::string redacted(const std::string& text) {
    return encodeBase64(fmt::format("{} bytes long", text.size()));
  }

  static std::string tlsData(const Credential& credential) {
    return fmt::format("tls.crt: {}\ntls.key: {}\n", encodeBase64(credential.certificate),
                       redacted(credential.key));
  }

  void addClusterObject(const std::string& group, const std::string& resource, const char* kind,
                        const std::string& name, const std::string& rest) {
    files[fmt::format("cluster-scoped-resources/{}/{}/{}.yaml", group, resource, name)] =
        object(group + "/v1", kind, "name: " + name, rest);
  }

  void writeClusterObjects() {
    for (const NodePlan& node : nodes_) {
      const std::string created =
          node.currentRevision == 0 ? "2025-06-02T09:05:00Z" : formatRfc3339(kInstalled);
      const std::string addresses = each(node.addresses, [](const std::string& a) {
        return "  - address: " + a + "\n    type: InternalIP\n";
      });
      files["cluster-scoped-resources/core/nodes/" + node.name + ".yaml"] = object(
          "v1", "Node",
          fmt::format("name: {}\ncreationTimestamp: \"{}\"\nlabels:\n  node-role.kubernetes.io/master: \"\"",
                      node.name, created),
          "status:\n  addresses:\n" + addresses + "  - address: " + node.name + "\n    type: Hostname\n" +
              readiness(true));
    }
    addClusterObject("config.openshift.io", "clusterversions", "ClusterVersion", "version",
                     fmt::format("spec:\n  clusterID: fixture-{}\nstatus:\n  desired: {{version: 4.18.12}}\n "
                                 " history:\n  - {{state: Completed, version: 4.18.12}}\n  conditions:\n  - "
                                 "{{type: Progressing, status: \"False\"}}\n",
                                 plan_.name));
    addClusterObject("config.openshift.io", "infrastructures", "Infrastructure", "cluster",
                     "status:\n  controlPlaneTopology: " + plan_.topology + "\n");
    addClusterObject("config.openshift.io", "networks", "Network", "cluster",
                     "status:\n  serviceNetwork:\n  - " + join(plan_.serviceNetworks, "\n  - ") + "\n");
    const auto statuses = [this](bool isEtcd) {
      return fmt::format("status:\n  latestAvailableRevision: {}\n  nodeStatuses:\n", kLatestRevision) +
             each(nodes_, [isEtcd](const NodePlan& n) {
               return fmt::format("  - nodeName: {}\n    currentRevision: {}\n    targetRevision: {}\n",
                                  n.name, isEtcd ? n.currentRevision : kLatestRevision,
                                  isEtcd ? n.targetRevision : 0);
             });
    };
    addClusterObject(
        "operator.openshift.io", "etcds", "Etcd", "cluster",
        fmt::format(
            "spec:\n  managementState: Managed\n  observedConfig: {{controlPlane: {{replicas: {}}}}}\n{}",
            nodes_.size(), statuses(true)));
    addClusterObject("operator.openshift.io", "kubeapiservers", "KubeAPIServer", "cluster", statuses(false));
  }

  void writeEtcdctl() {
    const uint64_t leader = nodes_.front().memberId;
    const auto header = [](uint64_t id) {
      return fmt::format(R"("header":{{"cluster_id":{},"member_id":{},"revision":70000,"raft_term":7}})",
                         kClusterId, id);
    };
    files["etcd_info/member_list.json"] =
        "{" + header(leader) + R"(,"members":[)" +
        each(
            nodes_,
            [](const NodePlan& n) {
              const std::string started =
                  n.hasStarted ? fmt::format(R"(,"name":"{}","clientURLs":["{}"])", n.name, clientUrl(n))
                               : "";
              return fmt::format(R"({{"ID":{},"peerURLs":["{}"]{}{}}})", n.memberId,
                                 url(storedAddress(n), 2380), started,
                                 n.isLearner ? R"(,"isLearner":true)" : "");
            },
            ",") +
        "]}\n";
    files["etcd_info/endpoint_status.json"] =
        "[" +
        each(
            nodes_,
            [&](const NodePlan& n) {
              return !n.answers
                         ? ""
                         : fmt::format(
                               R"({{"Endpoint":"{}","Status":{{{},"version":"3.5.32","dbSize":94371840,"leader":{},"raftIndex":81250,"raftTerm":7,"raftAppliedIndex":81250,"dbSizeInUse":73400320{}}}}})",
                               clientUrl(n), header(n.memberId), leader,
                               n.isLearner ? R"(,"isLearner":true)" : "");
            },
            ",") +
        "]\n";
    files["etcd_info/endpoint_health.json"] =
        "[" +
        each(
            nodes_,
            [](const NodePlan& n) {
              const char* result = n.isLearner
                                       ? R"(false,"error":"etcdserver: rpc not supported for learner")"
                                   : n.answers ? "true"
                                               : R"(false,"error":"context deadline exceeded")";
              return !n.hasStarted ? ""
                                   : fmt::format(R"({{"endpoint":"{}","health":{}}})", clientUrl(n), result);
            },
            ",") +
        "]\n";
    files["etcd_info/alarm_list.json"] = "{" + header(leader) + "}\n";
  }

  std::vector<std::string> suffixesInUse() const {
    std::vector<std::string> suffixes = {fmt::format("-{}", kLatestRevision)};
    if (nodes_.back().targetRevision != 0)
      suffixes.push_back(fmt::format("-{}", nodes_.back().targetRevision));
    return suffixes;
  }

  std::string pods() const {
    std::vector<std::string> pods;
    for (const NodePlan& node : nodes_) {
      const int revision = node.targetRevision != 0 ? node.targetRevision : node.currentRevision;
      std::string spec = podSpec(revision == kOldRevision ? oldNodes_ : nodes_, false);
      spec =
          replaceAll(replaceAll(spec, "NODE_NAME", node.name), "NODE_ENVVAR_NAME", variableInfix(node.name));
      spec = replaceAll(spec, "REVISION", std::to_string(revision));
      pods.push_back(object(
          "v1", "Pod", "name: etcd-guard-" + node.name + "\nnamespace: openshift-etcd\nlabels: {app: guard}",
          "spec:\n  nodeName: " + node.name + "\nstatus:\n" + readiness(node.answers)));
      pods.push_back(object(
          "v1", "Pod",
          fmt::format("name: etcd-{}\nnamespace: openshift-etcd\nlabels: {{app: etcd, revision: \"{}\"}}",
                      node.name, revision),
          fmt::format("spec:\n  nodeName: {}\n{}status:\n  podIP: {}\n{}", node.name, indent(spec, 2),
                      node.addresses.front(), readiness(node.hasStarted))));
    }
    return listOf("Pod", pods);
  }

  std::string configMaps() const {
    const auto configMap = [](const std::string& name, const std::string& data) {
      return withData("ConfigMap", kEtcdNamespace, name, data);
    };
    const std::string endpoints = each(
        nodes_, [](const NodePlan& n) { return fmt::format("{:x}: {}\n", n.memberId, storedAddress(n)); });
    const std::string exports = each(variablesOf(nodes_), [](const auto& v) {
      return fmt::format("export {}=\"{}\"\n", v.first, v.second);
    });
    const std::string bundles = block("metrics-ca-bundle.crt", metricsSigner_.certificate) +
                                block("server-ca-bundle.crt", signer_.certificate);
    std::vector<std::string> all = {
        configMap("etcd-all-bundles", bundles),
        configMap("etcd-endpoints", endpoints),
        configMap("etcd-pod", podTemplate(nodes_, false)),
        configMap(fmt::format("etcd-pod-{}", kOldRevision), podTemplate(oldNodes_, false)),
        configMap(fmt::format("etcd-pod-{}", kLatestRevision), podTemplate(nodes_, false)),
        configMap("etcd-scripts", block("etcd.env", exports)),
        configMap("restore-etcd-pod", podTemplate(nodes_, true))};
    for (const std::string& suffix : suffixesInUse())
      all.push_back(configMap("etcd-all-bundles" + suffix, bundles));
    return listOf("ConfigMap", all);
  }

  std::string secrets() const {
    std::vector<std::string> secrets = {
        withData("Secret", kEtcdNamespace, "etcd-client", tlsData(client_)),
        withData("Secret", kEtcdNamespace, "etcd-metric-signer", tlsData(metricsSigner_)),
        withData("Secret", kEtcdNamespace, "etcd-signer", tlsData(signer_))};
    std::string aggregate;
    for (const NodePlan& node : nodes_) {
      std::vector<std::string> hosts = node.addresses;
      hosts.front() = storedAddress(node);
      hosts.insert(hosts.end(), {"127.0.0.1", "::1", "localhost"});
      const std::string annotations = fmt::format(
          "auth.openshift.io/certificate-hostnames: {}\nauth.openshift.io/certificate-not-after: \"{}\"\n"
          "auth.openshift.io/certificate-not-before: \"{}\"\n",
          join(hosts, ","), formatRfc3339(afterDays(1095)), formatRfc3339(kInstalled));
      for (const std::string role : {"peer", "serving", "serving-metrics"}) {
        const std::string name = "etcd-" + role + "-" + node.name;
        const Credential leaf = makeCertificate({name, hosts, true, true, false, kInstalled, afterDays(1095)},
                                                role == "serving-metrics" ? &metricsSigner_ : &signer_);
        secrets.push_back(withData("Secret", kEtcdNamespace, name, tlsData(leaf), annotations));
        aggregate +=
            fmt::format("{0}.crt: {1}\n{0}.key: {2}\n", name, redacted(leaf.certificate), redacted(leaf.key));
      }
    }
    secrets.push_back(withData("Secret", kEtcdNamespace, "etcd-all-certs", aggregate));
    for (const std::string& suffix : suffixesInUse())
      secrets.push_back(withData("Secret", kEtcdNamespace, "etcd-all-certs" + suffix, aggregate));
    return listOf("Secret", secrets);
  }

  void writeApiServer() {
    constexpr std::string_view kSpace = "openshift-kube-apiserver";
    const std::string suffix = fmt::format("-{}", kLatestRevision);
    const std::string config = "apiServerArguments:\n  etcd-servers:\n" +
                               each(nodes_, [](const NodePlan& n) { return "  - " + clientUrl(n) + "\n"; }) +
                               "  - https://localhost:2379\n";
    files[fmt::format("namespaces/{}/core/configmaps.yaml", kSpace)] =
        listOf("ConfigMap", {withData("ConfigMap", kSpace, "config" + suffix, block("config.yaml", config)),
                             withData("ConfigMap", kSpace, "etcd-serving-ca" + suffix,
                                      block("ca-bundle.crt", signer_.certificate))});
    files[fmt::format("namespaces/{}/core/secrets.yaml", kSpace)] =
        listOf("Secret", {withData("Secret", kSpace, "etcd-client" + suffix, tlsData(client_))});
  }

  const ClusterPlan& plan_;
  const Nodes& nodes_;
  Nodes oldNodes_;
  Credential signer_ = makeSigner("etcd-signer");
  Credential metricsSigner_ = makeSigner("etcd-metric-signer");
  Credential client_ =
      makeCertificate({"etcd-client", {}, false, true, false, kInstalled, afterDays(1095)}, &signer_);
};

}  // namespace

MemoryFiles dumpOf(const ClusterPlan& plan) {
  MemoryFiles files = Dump(plan).files;
  files.merge(stateFilesOf(plan));
  return files;
}

}  // namespace etcdlint::fixtures
