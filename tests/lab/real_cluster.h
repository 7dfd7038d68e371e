#pragma once

#include <deque>
#include <ostream>

#include "lab/machine.h"

// A cluster of real etcd members with mutual TLS: cp-1 at 10.77.0.11, cp-2 at 10.77.0.12, and so on. The
// methods that wait throw on a timeout. A RealCluster belongs to the test's thread.
namespace etcdlint::test {

struct Dialect {
  std::string release;
  std::string logger;  // The value of etcd's --logger flag.
  std::string form;    // The format of etcdctl's output.

  friend std::ostream& operator<<(std::ostream& out, const Dialect& dialect) {
    return out << dialect.release << " with " << dialect.logger;
  }
};

class RealCluster {
 public:
  RealCluster(const Scratch& scratch, const Dialect& dialect);

  // Returns a machine, counted from 1. It is created on first use, with nothing running.
  Machine& machine(size_t number);
  std::deque<Machine>& machines() { return machines_; }
  // Returns the machines that have been set up as members.
  std::vector<const Machine*> inUse() const;
  std::string allEndpoints() const;
  const Site& site() const { return site_; }

  // Starts the first `size` machines as a new cluster, and waits until each takes writes and cp-1 leads.
  void form(size_t size);
  // Waits until etcd accepts membership changes, which it refuses for five seconds after a voter connects.
  void settle() const;
  // Adds the machine's member, and gives its pod the settings to join with. It is not started.
  void add(Machine& machine, const std::string& options = "");
  // Restarts a member, and waits until it takes writes again.
  void restart(Machine& machine);
  // Restores a stopped member's data from a snapshot, with the initial cluster that its pod names.
  void restore(const Machine& machine, const std::string& snapshot) const;

  // Returns the start of the command that restores a snapshot on this release.
  std::string restoreCommand() const;
  // Makes this machine etcdctl's endpoint, instead of cp-1.
  void ask(const Machine& machine) { endpoint_ = machine.clientUrl(); }
  // Runs a bash command in which etcdctl has that endpoint and a client's certificate.
  Outcome run(const std::string& command) const;
  // Repeats the command until it succeeds, and returns its output.
  std::string insist(const std::string& command) const;
  void awaitRefusal(const std::string& command, const std::string& error) const;
  std::string idOf(const Machine& machine) const;
  bool takesWrites(const Machine& machine) const;
  void awaitWrites(const Machine& machine) const;
  void awaitCatchingUp(const Machine& learner) const;

  // Saves a terminal transcript of the four etcdctl queries as etcdctl.txt.
  void askEtcdctl() const;

 private:
  Network network_;
  Site site_;
  std::string form_;
  std::string endpoint_;
  std::deque<Machine> machines_;
};

void awaitLine(const Machine& machine, const std::string& pattern);
int awaitExit(Machine& machine);

}  // namespace etcdlint::test
