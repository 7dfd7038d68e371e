#pragma once

#include "support/process.h"

namespace etcdlint::test {

// A real one-member etcd on loopback, named `first`, which logs to etcd.log in the scratch folder.
class EtcdServer {
 public:
  explicit EtcdServer(const Scratch& scratch, const Strings& flags = {});

  // The start of a command line that talks to it.
  std::string etcdctl() const { return "ETCDCTL_API=3 etcdctl --endpoints " + clientUrl_ + " "; }
  // The URL of a port on loopback that nothing listens on.
  static std::string unusedUrl();

 private:
  std::string clientUrl_ = unusedUrl();
  std::optional<Process> process_;
};

}  // namespace etcdlint::test
