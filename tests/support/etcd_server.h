#pragma once

#include "support/process.h"

// A real one-member etcd on loopback, named `first`, which logs to etcd.log in the scratch folder. An
// EtcdServer belongs to the test's thread.
namespace etcdlint::test {

class EtcdServer {
 public:
  explicit EtcdServer(const Scratch& scratch, const Strings& flags = {});

  // Returns the start of an etcdctl command line for this server.
  std::string etcdctl() const { return "ETCDCTL_API=3 etcdctl --endpoints " + clientUrl_ + " "; }
  // Returns the URL of a port on loopback that nothing listens on.
  static std::string unusedUrl();

 private:
  std::string clientUrl_ = unusedUrl();
  std::optional<Process> process_;
};

}  // namespace etcdlint::test
