#include <fmt/core.h>

#include <algorithm>

#include "fixture_plan.h"
#include "source/walk.h"

namespace etcdlint::fixtures {
namespace {

std::string zapLine(std::string_view clock, std::string_view level, std::string_view caller,
                    std::string_view rest) {
  return fmt::format(R"(2025-06-02T{0}Z {{"level":"{1}","ts":"2025-06-02T{0}Z","caller":"{2}","msg":{3}}})"
                     "\n",
                     clock, level, caller, rest);
}

std::string logOf(const NodePlan& node, const ClusterPlan& plan) {
  const char* start = node.formerAddress.empty() ? "08:00:00" : "09:18:00";
  std::string log =
      zapLine(start, "info", "embed/etcd.go:312",
              fmt::format(R"("starting an etcd server","etcd-version":"3.5.32","name":"{}")", node.name));
  if (!node.answers) return log;
  log += zapLine("08:00:04", "info", "raft/node.go:325",
                 fmt::format(R"("raft.node: {:x} elected leader {:x} at term 7")", node.memberId,
                             plan.nodes.front().memberId));
  log += zapLine("08:00:05", "info", "embed/serve.go:103", R"("ready to serve client requests")");
  for (const NodePlan& moved : plan.nodes) {
    for (int minute = 19; minute < 28 && !moved.formerAddress.empty(); minute += 4) {
      log += zapLine(
          fmt::format("09:{}:30", minute), "warn", "embed/config_logging.go:169",
          fmt::format(
              R"("rejected connection","remote-addr":"{0}:401{1}","server-name":"","ip-addresses":["{2}","127.0.0.1"],)"
              R"("dns-names":["localhost"],"error":"tls: \"{0}\" does not match any of DNSNames [\"localhost\"]")",
              moved.addresses.front(), minute, moved.formerAddress));
    }
  }
  return log + zapLine("09:28:00", "info", "mvcc/hash.go:151", R"("storing new hash","revision":69000)");
}

std::string withConditions(std::string_view apiVersion, std::string_view kind, std::string_view name,
                           std::initializer_list<std::pair<const char*, const char*>> conditions) {
  std::string text = fmt::format("apiVersion: {}\nkind: {}\nmetadata:\n  name: {}\nstatus:\n  conditions:\n",
                                 apiVersion, kind, name);
  for (const auto& [type, status] : conditions)
    text += fmt::format("  - {{type: {}, status: \"{}\"}}\n", type, status);
  return text;
}

}  // namespace

MemoryFiles stateFilesOf(const ClusterPlan& plan) {
  MemoryFiles files;
  for (const NodePlan& node : plan.nodes) {
    if (node.hasStarted)
      files["namespaces/openshift-etcd/pods/etcd-" + node.name + "/etcd/etcd/logs/current.log"] =
          logOf(node, plan);
  }
  files["cluster-scoped-resources/config.openshift.io/clusteroperators/etcd.yaml"] =
      withConditions("config.openshift.io/v1", "ClusterOperator", "etcd",
                     {{"Available", "True"}, {"Degraded", "False"}, {"Upgradeable", "True"}});
  files["cluster-scoped-resources/machineconfiguration.openshift.io/machineconfigpools/master.yaml"] =
      withConditions("machineconfiguration.openshift.io/v1", "MachineConfigPool", "master",
                     {{"Degraded", "False"}, {"Updating", "False"}});
  if (plan.nodes.size() > 1) {
    files["namespaces/openshift-etcd/policy/poddisruptionbudgets/etcd-guard-pdb.yaml"] = fmt::format(
        "apiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata:\n  name: etcd-guard-pdb\n  namespace: "
        "openshift-etcd\nstatus:\n  disruptionsAllowed: {}\n",
        std::ranges::all_of(plan.nodes, &NodePlan::answers) ? 1 : 0);
  }
  return files;
}

}  // namespace etcdlint::fixtures
