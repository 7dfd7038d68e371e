#pragma once

#include <map>
#include <memory>

#include "support/process.h"

// A test fixture with a real kube-apiserver over a real etcd of three members, all on loopback. To etcdlint,
// member N appears to be at 10.0.0.(firstHost + N), but nothing connects to those addresses. It belongs to
// the test's thread.
namespace etcdlint::test {

class LiveCluster : public testing::Test {
 protected:
  void SetUp() override;

  void startEtcd(const Strings& names, int firstHost);
  void startApiServer();
  // Starts the cluster with the objects of the fixture `healthy`, and ci/rbac/openshift.yaml.
  void startOpenShift();
  // Starts the cluster with the pods of the fixture `kubeadm`, and ci/rbac/kubernetes.yaml.
  void startKubeadm();

  void startLearner(const std::string& name);
  // Stops a member, and waits until the others have a leader.
  void stopMember(size_t index);
  std::string realUrlOf(size_t index) const { return members_.at(index).clientUrl; }

  // Runs a command with tests/live/client as kubectl, and a kubeconfig for etcdlint's service account.
  Outcome run(const std::string& command) const;
  // Works like `run` for a command that must succeed, and returns its output.
  std::string must(const std::string& command) const;
  void waitFor(const std::string& command) const;
  // Creates the objects, including their status.
  void create(const Values& objects) const;

  static constexpr const char* kAdmin = "$ROOT/.cache/kubernetes/bin/kubectl --context admin ";
  // A time at which the fixtures' certificates are valid.
  static constexpr const char* kNow = " --now 2025-06-02T09:40:00Z";

  Scratch scratch;

 private:
  struct Member {
    std::string name;
    std::string clientUrl;
    std::string peerUrl;
    std::unique_ptr<Process> process;
  };

  Member& addMember(const std::string& name);
  void start(Member& member, const std::string& state);

  int firstHost_ = 0;
  std::vector<Member> members_;
  std::unique_ptr<Process> apiServer_;
};

}  // namespace etcdlint::test
