#include <gtest/gtest.h>

#include <thread>

#include "engine/admit_run.h"
#include "engine/run.h"
#include "scan/gather.h"

// These tests are a program of their own, so that ci/test can also build them under ThreadSanitizer.
namespace etcdlint {
namespace {

using Request = std::vector<Step>;

class SharedClusterState : public testing::Test {
 protected:
  SharedState read(const std::string& fixture) const {
    return gather({ETCDLINT_ROOT "/fixtures/" + fixture}, inputPlanOf(rules.rules), {.jobs = 2});
  }

  // A request without steps is a check.
  std::string answer(const SharedState& state, const Request& steps) const {
    const Input input = {{"input"}, 1'748'857'200};
    return render(steps.empty() ? runRules(rules, state, input) : runAdmission(rules, state, input, {steps}),
                  Format::Json);
  }

  void expectIndependent(const std::string& fixture, const std::vector<Request>& requests) const {
    const SharedState shared = read(fixture);
    std::vector<std::string> answers(requests.size());
    {
      std::vector<std::jthread> threads;
      threads.reserve(requests.size());
      for (size_t i = 0; i < requests.size(); ++i)
        threads.emplace_back([&, i] { answers[i] = answer(shared, requests[i]); });
    }
    for (size_t i = 0; i < requests.size(); ++i) {
      EXPECT_EQ(answers[i], answer(read(fixture), requests[i])) << fixture << ", request " << i;
      EXPECT_EQ(std::ranges::count(answers, answers[i]), 1) << "two requests have the same answer";
    }
    EXPECT_EQ(answer(shared, {}), answer(read(fixture), {})) << "a request changed the state of " << fixture;
  }

  const LoadedRules rules = loadRules({});
};

TEST_F(SharedClusterState, RequestsOnADumpDoNotAffectEachOther) {
  expectIndependent("healthy", {{},
                                {{Step::Kind::SetAddress, "master-1=10.0.0.99"}},
                                {{Step::Kind::Delete, "Node/master-2"}},
                                {{Step::Kind::RemoveMember, "master-0"},
                                 {Step::Kind::AddLearner, "new=https://10.0.0.50:2380"}}});
}

TEST_F(SharedClusterState, RequestsOnNodeFilesDoNotAffectEachOther) {
  const std::string manifest = ETCDLINT_ROOT "/fixtures/kubeadm/cp-2/etc/kubernetes/manifests/etcd.yaml";
  expectIndependent(
      "kubeadm",
      {{}, {{Step::Kind::Apply, "cp-1=" + manifest}}, {{Step::Kind::SetAddress, "cp-3=10.0.0.99"}}});
}

}  // namespace
}  // namespace etcdlint
