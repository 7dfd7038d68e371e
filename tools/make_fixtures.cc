// Writes the clusters in fixtures/. Their signers' keys are thrown away, so every run gives new certificates.
//
//   make_fixtures FOLDER

#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <utility>

#include "fixture_plan.h"
#include "source/walk.h"

namespace etcdlint::fixtures {
namespace {

NodePlan node(std::string name, uint64_t memberId, std::string address) {
  NodePlan plan;
  plan.name = std::move(name);
  plan.memberId = memberId;
  plan.addresses = {std::move(address)};
  return plan;
}

// One ID is above 2^63, and one has fewer than sixteen hex digits.
ClusterPlan threeNodes(std::string name, const std::string& network = "10.0.0.") {
  ClusterPlan plan;
  plan.name = std::move(name);
  plan.nodes = {node("master-0", 0x1a2b3c4d5e6f7081, network + "10"),
                node("master-1", 0xe5d4c3b2a1908f7d, network + "11"),
                node("master-2", 0x0c0ffee0ddba11ad, network + "12")};
  plan.departed = node("master-old", 0x5eed5eed5eed5eed, network + "9");
  return plan;
}

std::vector<ClusterPlan> healthyPlans() {
  ClusterPlan ipv6 = threeNodes("healthy-ipv6", "fd00:1::");
  ipv6.serviceNetworks = {"fd02::/112"};

  ClusterPlan dualStack = threeNodes("healthy-dual-stack");
  dualStack.serviceNetworks.emplace_back("fd02::/112");
  for (NodePlan& each : dualStack.nodes)
    each.addresses.push_back("fd00:1::" + each.addresses.front().substr(7));

  ClusterPlan singleNode = threeNodes("healthy-single-node");
  singleNode.nodes.resize(1);
  singleNode.departed = singleNode.nodes.front();
  singleNode.topology = "SingleReplica";
  return {threeNodes("healthy"), ipv6, dualStack, singleNode};
}

std::vector<ClusterPlan> incidentPlans() {
  ClusterPlan missingVariables = threeNodes("missing-variables");
  NodePlan& newcomer = missingVariables.nodes.back();
  newcomer.currentRevision = 0;
  newcomer.targetRevision = kOldRevision;
  newcomer.hasStarted = newcomer.answers = false;
  // The replacement took over the departed node's address.
  missingVariables.departed.addresses = newcomer.addresses;

  ClusterPlan addressChanged = threeNodes("address-changed");
  NodePlan& moved = addressChanged.nodes.back();
  moved.formerAddress = std::exchange(moved.addresses.front(), "10.0.0.66");
  moved.answers = false;

  ClusterPlan learnerEndpoint = threeNodes("learner-endpoint");
  learnerEndpoint.nodes.back().isLearner = true;
  return {missingVariables, addressChanged, learnerEndpoint};
}

std::map<std::string, MemoryFiles> allFixtures() {
  std::map<std::string, MemoryFiles> all = {{"kubeadm", kubeadmNodes()},
                                            {"openshift-nodes", openShiftNodes()},
                                            {"restore-split", openShiftNodesAfterBadRestore()}};
  for (const auto& plans : {healthyPlans(), incidentPlans()}) {
    for (const ClusterPlan& plan : plans) all[plan.name] = dumpOf(plan);
  }
  return all;
}

bool write(const MemoryFiles& files, const std::filesystem::path& folder) {
  for (const auto& [path, bytes] : files) {
    const std::filesystem::path file = folder / path;
    std::filesystem::create_directories(file.parent_path());
    if (!(std::ofstream(file) << bytes << std::flush)) return false;
  }
  return true;
}

}  // namespace
}  // namespace etcdlint::fixtures

int main(int argc, char** argv) {
  namespace fixtures = etcdlint::fixtures;
  for (const auto& [name, files] : fixtures::allFixtures()) {
    if (argc == 2 && fixtures::write(files, std::filesystem::path(argv[1]) / name)) continue;
    fmt::print(stderr, "usage: make_fixtures FOLDER, with a folder that can be written\n");
    return 2;
  }
  return 0;
}
