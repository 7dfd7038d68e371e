#include "lab/real_cluster.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include "base/strings.h"
#include "lab/waiting.h"
#include "support/etcd_releases.h"

namespace etcdlint::test {
namespace {

std::string found(const std::string& text, const std::string& pattern) {
  std::string group;
  if (!RE2::PartialMatch(text, pattern, &group)) throw std::runtime_error("no " + pattern + " in " + text);
  return group;
}

}  // namespace

RealCluster::RealCluster(const Scratch& scratch, const Dialect& dialect)
    : network_(scratch, folderOfEtcd(dialect.release).value()),
      site_{scratch, network_, newAuthority(), found(network_.run("etcd --version").out, R"(Version: (\S+))"),
            dialect.logger},
      form_(dialect.form) {
  const Credential client = makeCertificate(requestFor("admin", {}), &site_.authority);
  scratch.write("client", {{"ca.crt", site_.authority.certificate},
                           {"admin.crt", client.certificate},
                           {"admin.key", client.key}});
}

Machine& RealCluster::machine(size_t number) {
  for (size_t next = machines_.size() + 1; next <= number; ++next)
    machines_.emplace_back(site_, fmt::format("cp-{}", next), fmt::format("10.77.0.{}", 10 + next));
  return machines_.at(number - 1);
}

std::vector<const Machine*> RealCluster::inUse() const {
  std::vector<const Machine*> used;
  for (const Machine& each : machines_) {
    if (each.pod.flags.contains("initial-cluster")) used.push_back(&each);
  }
  return used;
}

void RealCluster::form(size_t size) {
  machine(size);
  ask(machine(1));
  Strings founders;
  for (const Machine& each : machines_) founders.push_back(each.name() + "=" + each.peerUrl());
  for (Machine& each : machines_) {
    each.pod.flags["initial-cluster"] = join(founders, ",");
    each.start();
  }
  for (const Machine& each : machines_) awaitWrites(each);
  insist(fmt::format("ETCDCTL_ENDPOINTS={} etcdctl move-leader {}", allEndpoints(), idOf(machine(1))));
}

void RealCluster::settle() const {
  const std::string added = insist("etcdctl member add probe --learner --peer-urls=https://10.77.0.98:2380");
  insist("etcdctl member remove " + found(added, R"(Member +(\w+) added)"));
}

void RealCluster::add(Machine& machine, const std::string& options) {
  const std::string advice = insist(
      fmt::format("etcdctl member add {} --peer-urls={} {}", machine.name(), machine.peerUrl(), options));
  machine.pod.flags["initial-cluster"] = found(advice, R"re(ETCD_INITIAL_CLUSTER="(.*)")re");
  machine.pod.flags["initial-cluster-state"] = "existing";
}

void RealCluster::restart(Machine& machine) {
  machine.start();
  awaitWrites(machine);
}

void RealCluster::restore(const Machine& machine, const std::string& snapshot) const {
  machine.wipeData();
  machine.writeManifest();
  insist(
      fmt::format("{4} {0} --name {1} --data-dir {1}.new --initial-advertise-peer-urls {2} "
                  "--initial-cluster {3} && mv {1}.new/member {1}/var/lib/etcd",
                  snapshot, machine.name(), machine.peerUrl(), machine.pod.flags.at("initial-cluster"),
                  restoreCommand()));
}

std::string RealCluster::restoreCommand() const {
  return site_.etcdVersion.starts_with("3.4.") ? "etcdctl snapshot restore" : "etcdutl snapshot restore";
}

Outcome RealCluster::run(const std::string& command) const {
  return network_.run(
      "export ETCDCTL_CACERT=client/ca.crt ETCDCTL_CERT=client/admin.crt ETCDCTL_KEY=client/admin.key "
      "ETCDCTL_ENDPOINTS=" +
      endpoint_ + "\n" + command);
}

std::string RealCluster::insist(const std::string& command) const {
  Outcome outcome;
  try {
    waitUntil("this succeeds: " + command, [&] { return (outcome = run(command)).code == 0; });
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(error.what() + ("\n" + outcome.out) + outcome.err);
  }
  return outcome.out;
}

void RealCluster::awaitRefusal(const std::string& command, const std::string& error) const {
  waitUntil(command + " fails with " + error, [&] {
    const Outcome outcome = run(command);
    return outcome.code != 0 && contains(outcome.err, error);
  });
}

std::string RealCluster::idOf(const Machine& machine) const {
  return found(insist("etcdctl member list"), R"((?m)^(\w+), .*)" + machine.peerUrl());
}

bool RealCluster::takesWrites(const Machine& machine) const {
  return run(machine.etcdctl("--command-timeout 2s put probe 1")).code == 0;
}

void RealCluster::awaitWrites(const Machine& machine) const {
  waitUntil(machine.name() + " takes writes", [&] { return takesWrites(machine); });
}

void RealCluster::awaitCatchingUp(const Machine& learner) const {
  insist("etcdctl put latest yes");
  insist(learner.etcdctl("get latest --consistency s") + " | grep yes");
}

std::string RealCluster::allEndpoints() const {
  Strings endpoints;
  for (const Machine* each : inUse()) endpoints.push_back(each->clientUrl());
  return join(endpoints, ",");
}

void RealCluster::askEtcdctl() const {
  run(fmt::format(R"(export ETCDCTL_COMMAND_TIMEOUT=3s
ask() {{ echo "\$ etcdctl $*"; etcdctl "$@" 2>&1; }}
ask member list -w {0} >.members &
ask alarm list >.alarms &
export ETCDCTL_ENDPOINTS={1}
ask endpoint status -w {0} >.status &
ask endpoint health -w {0} >.health &
wait
cat .members .alarms .status .health >etcdctl.txt)",
                  form_, allEndpoints()));
}

void awaitLine(const Machine& machine, const std::string& pattern) {
  const RE2 line(pattern);
  waitUntil(machine.name() + " logs " + pattern, [&] { return RE2::PartialMatch(machine.log(), line); });
}

int awaitExit(Machine& machine) {
  waitUntil(machine.name() + " exits", [&] { return machine.exitCode().has_value(); });
  return *machine.exitCode();
}

}  // namespace etcdlint::test
