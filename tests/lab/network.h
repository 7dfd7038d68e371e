#pragma once

#include "support/process.h"

// The lab's private network: a bridge at 10.77.0.1, in its own namespaces. It has no route to anywhere else,
// and no process on it outlives the test's process. A Network belongs to the test's thread.
namespace etcdlint::test {

class Network {
 public:
  // Returns the reason why this user cannot create a network, or an empty string if they can.
  static std::string obstacle(const Scratch& scratch);

  // The programs in the folder are found before the machine's own.
  Network(const Scratch& scratch, const std::string& folderOfPrograms);

  void plugIn(const std::string& host, const std::string& address) const;
  void readdress(const std::string& host, const std::string& address) const;

  // Runs a bash command in the bridge's namespace, without the test's environment.
  Outcome run(const std::string& command) const;
  // Returns the arguments that run `command` on a host, with the `etc` and `var/lib/etcd` of `tree` mounted
  // over the machine's. The rest of /var/lib is lost when the command ends, as in a container.
  Strings on(const std::string& host, const std::string& tree, const Strings& command) const;

 private:
  Strings entrance() const;
  void must(const std::string& command) const;

  const Scratch* scratch_;
  std::string searchPath_;
  Process holder_;
};

}  // namespace etcdlint::test
