#pragma once

#include "support/process.h"

namespace etcdlint::test {

// A bridge at 10.77.0.1, in namespaces of its own. Nothing on it has a route to anywhere else, and nothing
// that is started on it outlives the test's process.
class Network {
 public:
  // Why this user cannot make one; empty if they can.
  static std::string obstacle(const Scratch& scratch);

  explicit Network(const Scratch& scratch);

  void plugIn(const std::string& host, const std::string& address) const;
  void readdress(const std::string& host, const std::string& address) const;

  // Runs a bash command beside the bridge, without the test's environment.
  Outcome run(const std::string& command) const;
  // The words that run `command` on a host, with the `etc` and `var/lib/etcd` of `tree` in place of the
  // machine's. The rest of /var/lib is lost when it ends, as in a container.
  Strings on(const std::string& host, const std::string& tree, const Strings& command) const;

 private:
  Strings entrance() const;
  void must(const std::string& command) const;

  const Scratch* scratch_;
  Process holder_;
};

}  // namespace etcdlint::test
