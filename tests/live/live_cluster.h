#pragma once

#include <map>
#include <memory>

#include "support/process.h"

namespace etcdlint::test {

// A real kube-apiserver over a real etcd of three members, all on loopback. To etcdlint, member N is at
// 10.0.0.(firstHost + N); nothing ever dials those addresses.
class LiveCluster : public testing::Test {
 protected:
  void SetUp() override;

  void startEtcd(const Strings& names, int firstHost);
  void startApiServer();
  // The built-in fixture `healthy`, with ci/rbac/openshift.yaml.
  void startOpenShift();
  // The pods of the fixture `kubeadm`, with ci/rbac/kubernetes.yaml.
  void startKubeadm();

  void startLearner(const std::string& name);
  // Returns once the others have a leader.
  void stopMember(size_t index);
  std::string realUrlOf(size_t index) const { return members_.at(index).clientUrl; }

  // With tests/live/client as kubectl, and a kubeconfig whose context is etcdlint's account.
  Outcome run(const std::string& command) const;
  // The same for a command that has to succeed; gives its output.
  std::string must(const std::string& command) const;
  void waitFor(const std::string& command) const;
  // Makes the objects, with their status.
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
