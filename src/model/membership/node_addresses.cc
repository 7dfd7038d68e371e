#include <algorithm>
#include <string>

#include "base/strings.h"
#include "distribution/missing.h"
#include "evidence/assumptions.h"
#include "model/config/instance.h"
#include "model/config/settings.h"
#include "model/disk/addresses.h"
#include "model/disk/api_servers.h"
#include "model/disk/node_files.h"
#include "model/distribution_search.h"
#include "model/hosts.h"
#include "model/membership/member.h"
#include "model/membership/node.h"
#include "model/membership/node_search.h"
#include "model/platform.h"
#include "value/compare.h"

// The members of Node that say which addresses it has, and at which hosts its etcd is reached.

namespace etcdlint {
namespace {

// Returns the hosts that the node's etcd advertises in this setting, or none if the setting is unknown.
Values advertisedHosts(const Node& node, std::string_view setting) {
  return hostsOfUrls(
      through<Instance>(node.instance(), [setting](const Instance& i) { return i.givenSetting(setting); }));
}

bool isName(const Value& host) {
  return host.isString() && familyOf(host.str()) == 0 && !isLoopbackHost(host.str());
}

Value describedAddress(const Node& node) {
  return node.described != nullptr ? advertisedAddress(*node.described) : Value();
}

const Assumptions::Move* moveOf(const Node& node) {
  const auto& moves = node.cluster.assumed().movesByNode;
  const auto found = moves.find(node.name.str());
  return found != moves.end() ? &found->second : nullptr;
}

Value addressOnMachine(const Node& node) {
  if (const auto* move = moveOf(node)) return move->address;
  return node.files != nullptr ? observedAddress(*node.files) : Value();
}

// Returns the node's address according to its own files, or null if they name none.
Value addressInFiles(const Node& node) {
  const Value apiServers =
      node.files != nullptr ? canonicalHost(node.files->kubeApiServerFlags()["advertise-address"]) : Value();
  for (const Value& address : {addressOnMachine(node), describedAddress(node), apiServers}) {
    if (address.isUnknown() || isMachineAddress(address)) return address;
  }
  return {};
}

// Returns true if the node's etcd is set up on a different network from the kubelet. Such a setup applies to
// every node, so one node whose etcd uses the kubelet's address rules it out.
bool isOnOwnNetwork(const Node& node) {
  const auto sharesNetwork = [](const Node* other) {
    return other->object.isPresent() && isSame(describedAddress(*other), other->address());
  };
  return !distributionOf(node.cluster).usesNodeAddress && describedAddress(node).isString() &&
         (addressOnMachine(node).isNull() || isSame(addressOnMachine(node), describedAddress(node))) &&
         std::ranges::none_of(recordsIn<Node>(node.cluster.memo(findNodes)), sharesNetwork);
}

}  // namespace

const Value& Node::addresses() const {
  return addresses_.get([this] {
    if (const auto* move = moveOf(*this)) return move->allAddresses;
    const Value listed = object["status"]["addresses"];
    Values found;
    for (const Value& entry : listed.items()) {
      const Value host = canonicalHost(entry["address"]);
      if (entry["type"].str() == "InternalIP" && !host.isNull() &&
          !listContains(Value::list(found), host).isTrue()) {
        found.push_back(host);
      }
    }
    if (!found.empty()) return Value::list(std::move(found), listed.missing()).at(listed.span());
    const Value podAddress = canonicalHost(pod["status"]["podIP"]);
    if (const Value only = podAddress.isNull() ? addressInFiles(*this) : podAddress; !only.isNull())
      found.push_back(only);
    return Value::list(std::move(found), {std::string(missing::kNodes)});
  });
}

const Value& Node::address() const {
  return address_.get([this] {
    const Values& all = addresses().items();
    if (all.empty()) return Value::unknown(missing::kNodes);
    const int firstFamily = familyOf(all.front().str());
    if (std::ranges::all_of(all, [&](const Value& host) { return familyOf(host.str()) == firstFamily; }))
      return all.front();
    Value family = ipFamily(cluster);
    const auto found = std::ranges::find_if(
        all, [&](const Value& host) { return host.isUnknown() || familyOf(host.str()) == family.asInt(); });
    return found != all.end() ? *found : Value::unknown(missing::kNetwork);
  });
}

Value Node::hasAddress(const Value& host) const {
  Value isListed = listContains(addresses(), host);
  if (isListed.isTrue()) return isListed;
  if (address().isUnknown()) {
    Missing missing = address().missing();
    addMissing(missing, isListed.missing());
    return Value::unknown(missing);
  }
  // A partial list has the node's address of one IP family, and proves nothing about the other family.
  return contains(host.str(), ":") == contains(address().str(), ":") ? Value::boolean(false) : isListed;
}

Value Node::isAddressObserved() const {
  const bool isObserved =
      object.isPresent() || pod["status"]["podIP"].isString() || !addressOnMachine(*this).isNull();
  return isObserved ? Value::boolean(true) : Value::unknown(missing::kObservedAddress);
}

const Value& Node::advertisedPeerUrls() const {
  return advertisedPeerUrls_.get([this] {
    const std::string setting = "initial-advertise-peer-urls";
    const Value text =
        through<Instance>(instance(), [&setting](const Instance& i) { return i.setting(setting); });
    return urlsInSetting(cluster, setting, text);
  });
}

Value Node::peerHost() const {
  Value stored = through<Member>(member(), &Member::peerHost);
  if (isName(stored) || (stored.isString() && address().isUnknown())) return stored;
  const Values advertised = advertisedHosts(*this, "initial-advertise-peer-urls");
  if (!stored.isPresent() && !advertised.empty() && isName(advertised.front())) return advertised.front();
  return isOnOwnNetwork(*this) ? describedAddress(*this) : address();
}

Value Node::clientHosts() const {
  Values hosts;
  // OpenShift's operator derives the advertised host from the node's address, so only the address counts
  // there.
  if (!distributionOf(cluster).usesNodeAddress) hosts = advertisedHosts(*this, "advertise-client-urls");
  std::erase_if(hosts, [](const Value& host) { return isWildcardHost(host.str()); });
  return Value::list(hosts.empty() ? Values{address()} : hosts);
}

Value Node::localHosts() const {
  if (distributionOf(cluster).usesNodeAddress || (described == nullptr && files == nullptr))
    return stringList({"localhost"});
  // The list may be empty, because a standalone member need not have a client on its own node.
  const Value urls = files != nullptr ? localEtcdUrls(*files) : Value();
  Values hosts;
  for (const Value& url : urls.items()) {
    if (url.str().starts_with("https:")) hosts.push_back(hostOfUrl(url));
  }
  return Value::list(std::move(hosts));
}

}  // namespace etcdlint
