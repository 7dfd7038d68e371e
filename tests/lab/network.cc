#include "lab/network.h"

#include <fmt/format.h>

#include "base/strings.h"
#include "lab/waiting.h"

namespace etcdlint::test {
namespace {

// `ip netns` keeps its names in /run.
const std::string kMakeBridge =
    "mount -t tmpfs run /run && ip link set lo up && ip link add name switch type bridge && "
    "ip address add 10.77.0.1/24 dev switch && ip link set switch up";

const std::string kSearchPath = "PATH=/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin";

}  // namespace

std::string Network::obstacle(const Scratch& scratch) {
  const Outcome trial =
      scratch.run(fmt::format("{} unshare -rnm sh -c '{} && ip link add name near type veth peer name far'",
                              kSearchPath, kMakeBridge));
  return trial.code == 0 ? "" : "namespaces with a bridge and veth are not allowed here: " + trial.err;
}

Network::Network(const Scratch& scratch, const std::string& folderOfPrograms)
    : scratch_(&scratch),
      searchPath_(replaceAll(kSearchPath, "=", "=" + folderOfPrograms + ":")),
      holder_({"unshare", "-rnm", "env", kSearchPath, "sh", "-c",
               kMakeBridge + " && echo ready && exec setpriv --pdeathsig KILL sleep infinity"},
              scratch.path("network.log")) {
  waitUntil("the bridge is up", [&] { return contains(readFile(scratch.path("network.log")), "ready"); });
}

void Network::plugIn(const std::string& host, const std::string& address) const {
  must(fmt::format(
      "ip netns add {0} && ip link add name {0} up master switch type veth peer name eth0 netns {0} && "
      "nsenter --net=/run/netns/{0} sh -c 'ip link set lo up && ip link set eth0 up'",
      host));
  readdress(host, address);
}

void Network::readdress(const std::string& host, const std::string& address) const {
  must(fmt::format(
      "nsenter --net=/run/netns/{} sh -c 'ip address flush eth0 && ip address add {}/24 dev eth0'", host,
      address));
}

Outcome Network::run(const std::string& command) const {
  scratch_->write(".command", command);
  return scratch_->run(join(entrance(), " ") + " bash -o pipefail .command");
}

Strings Network::on(const std::string& host, const std::string& tree, const Strings& command) const {
  const std::string mounts =
      "mount -t tmpfs container /var/lib && mkdir /var/lib/etcd && "
      R"(mount --bind "$0/var/lib/etcd" /var/lib/etcd && mount --bind "$0/etc" /etc && )"
      R"(exec setpriv --pdeathsig KILL "$@")";
  Strings words = entrance();
  words.insert(words.end(),
               {"nsenter", "--net=/run/netns/" + host, "unshare", "-m", "sh", "-c", mounts, tree});
  words.insert(words.end(), command.begin(), command.end());
  return words;
}

// Go is limited to few threads, because its idle threads would waste much of a small machine's CPU time.
Strings Network::entrance() const {
  return {"nsenter",
          "--target=" + std::to_string(holder_.id()),
          "--user",
          "--net",
          "--mount",
          "--preserve-credentials",
          "--wd=" + scratch_->path(""),
          "env",
          "-i",
          searchPath_,
          "GOMAXPROCS=1"};
}

void Network::must(const std::string& command) const {
  if (const Outcome outcome = run(command); outcome.code != 0)
    throw std::runtime_error(command + ": " + outcome.err);
}

}  // namespace etcdlint::test
