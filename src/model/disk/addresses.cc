#include "model/disk/addresses.h"

#include <re2/re2.h>

#include <algorithm>

#include "base/strings.h"
#include "model/config/instance.h"
#include "model/disk/node_files.h"
#include "model/distribution_search.h"
#include "model/hosts.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

Values addressesIn(const TextPtr& text, const RE2& pattern) {
  Values addresses;
  re2::StringPiece rest(text ? std::string_view(text->bytes()) : "");
  for (re2::StringPiece found; RE2::FindAndConsume(&rest, pattern, &found);) {
    const Value address = canonicalHost(stringAt(spanOfView(text, {found.data(), found.size()})));
    if (isMachineAddress(address)) addresses.push_back(address);
  }
  return addresses;
}

// Returns the kubelet's addresses if the distribution requires etcd to use them. Elsewhere etcd may be on
// another network.
Values kubeletAddresses(const NodeFiles& files) {
  static const RE2 wholeFile(R"(^(\S+))");
  static const RE2 variable(R"(KUBELET_NODE_IP=([\w.:]+))");
  if (!distributionOn(files).usesNodeAddress) return {};
  const Values chosen = addressesIn(files.read("/run/nodeip-configuration/primary-ip"), wholeFile);
  return chosen.empty()
             ? addressesIn(files.read("/etc/systemd/system/kubelet.service.d/20-nodenet.conf"), variable)
             : chosen;
}

}  // namespace

Value advertisedAddress(const Instance& instance) {
  for (const char* setting : {"initial-advertise-peer-urls", "listen-peer-urls", "advertise-client-urls"}) {
    for (const Value& host : hostsOfUrls(instance.givenSetting(setting))) {
      if (host.isUnknown() || isMachineAddress(host)) return host;
    }
  }
  return {};
}

Value observedAddress(const NodeFiles& files) {
  static const RE2 ofInterface(R"(\binet6? ([\w.:]+)/\d+ .*scope global)");
  const Instance* instance = files.instance();
  const Value advertised = instance != nullptr ? advertisedAddress(*instance) : Value();
  Values addresses = kubeletAddresses(files);
  if (addresses.empty())
    addresses = addressesIn(files.read("/sos_commands/networking/ip_-o_addr"), ofInterface);
  for (const Value& address : addresses) {
    if (isSame(address, advertised)) return address;
  }
  // An address that etcd only advertises may be behind NAT. One that it listens on must belong to the
  // machine.
  const bool mustBeOwn =
      advertised.isString() &&
      (distributionOn(files).usesNodeAddress ||
       listContains(Value::list(hostsOfUrls(instance->givenSetting("listen-peer-urls"))), advertised)
           .isTrue());
  const auto found = std::ranges::find_if(addresses, [&](const Value& address) {
    return mustBeOwn ? familyOf(address.str()) == familyOf(advertised.str())
                     : distributionOn(files).usesNodeAddress;
  });
  return found != addresses.end() ? *found : Value();
}

}  // namespace etcdlint
