#include "model/config/peers.h"

#include <algorithm>
#include <vector>

#include "base/address.h"
#include "model/config/settings.h"
#include "model/disk/data_directory.h"
#include "model/disk/node_files.h"
#include "model/hosts.h"
#include "model/membership/health.h"
#include "model/membership/member.h"
#include "model/membership/member_search.h"
#include "model/membership/node.h"
#include "model/membership/node_search.h"
#include "model/membership/pod.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

using SettingUrls = std::vector<const SettingUrl*>;

const DataDirectory* dataDirectoryOn(const Node& node) {
  return node.files != nullptr ? recordIn<DataDirectory>(node.files->data()) : nullptr;
}

bool isValidUrl(const SettingUrl& url) { return isSame(url.fault(), Value::string("")); }

// Returns the valid advertised peer URLs whose host is an IP address other than loopback.
SettingUrls advertisedAddressesOf(const Instance& instance) {
  SettingUrls urls = recordsIn<SettingUrl>(instance.urlsIn("initial-advertise-peer-urls"));
  std::erase_if(urls, [](const SettingUrl* url) {
    return !isValidUrl(*url) || !url->isLocal().isFalse() || !IpAddress::parse(url->host().str());
  });
  return urls;
}

bool hasUrlOnHost(const SettingUrls& urls, const Value& host) {
  return std::ranges::any_of(urls, [&host](const SettingUrl* url) { return isSame(url->host(), host); });
}

void appendPeerUrls(const Member& member, Values& urls) {
  const Value stored = member.peerUrls();
  urls.insert(urls.end(), stored.items().begin(), stored.items().end());
}

}  // namespace

bool hasDataOn(const Node& node) {
  const DataDirectory* data = dataDirectoryOn(node);
  return data != nullptr && data->hasData.isTrue();
}

bool hasJoined(const Node& node) {
  if (through<Pod>(node.etcdPod(), &Pod::isReady).isTrue()) return true;
  const auto* member = recordIn<Member>(node.member());
  if (member != nullptr && healthOf(*member).isHealthy.isTrue()) return true;
  // A start that fails leaves a `member` folder, but no write-ahead log, and the member stays unstarted.
  return hasDataOn(node) && !dataDirectoryOn(node)->hasLog.isFalse() &&
         (member == nullptr || member->isStarted());
}

Value hasPeers(const Instance& instance) {
  const Cluster& cluster = instance.cluster;
  if (cluster.memo(findMembers).items().size() > 1 || cluster.memo(findNodes).items().size() > 1)
    return Value::boolean(true);
  const SettingUrls entries = recordsIn<SettingUrl>(instance.urlsIn("initial-cluster"));
  return Value::boolean(std::ranges::any_of(entries, [&entries](const SettingUrl* entry) {
    return !isSame(entry->memberName, entries.front()->memberName);
  }));
}

Value otherMembersOf(const Instance& instance) {
  Values others;
  for (const Member* member : recordsIn<Member>(instance.cluster.memo(findMembers))) {
    if (!isSame(member->owner(), instance.owner())) others.push_back(member->self());
  }
  return Value::list(std::move(others));
}

Value otherPeerUrlsOf(const Instance& instance) {
  Values urls;
  for (const Member* member : recordsIn<Member>(otherMembersOf(instance))) appendPeerUrls(*member, urls);
  for (const SettingUrl* entry : recordsIn<SettingUrl>(instance.urlsIn("initial-cluster"))) {
    if (!isSame(entry->memberName, instance.setting("name"))) urls.push_back(entry->text);
  }
  return Value::list(std::move(urls));
}

Value ownPeerUrlsOf(const Instance& instance) {
  const SettingUrls advertised = advertisedAddressesOf(instance);
  Values urls;
  // Peers connect to the URL in the member list. One on another host is a different fault, so it is left out.
  for (const Member* member : recordsIn<Member>(instance.cluster.memo(findMembers))) {
    if (hasUrlOnHost(advertised, member->peerHost()) && isSame(member->owner(), instance.owner()))
      appendPeerUrls(*member, urls);
  }
  if (urls.empty()) {
    for (const SettingUrl* url : advertised) urls.push_back(url->text);
  }
  return Value::list(std::move(urls));
}

Value listensDirectly(const Instance& instance) {
  const SettingUrls advertised = advertisedAddressesOf(instance);
  const SettingUrls listeners = recordsIn<SettingUrl>(instance.urlsIn("listen-peer-urls"));
  const auto isDirect = [&advertised](const SettingUrl* url) {
    const Value host = url->host();
    return isValidUrl(*url) &&
           (url->isLocal().isTrue() || isWildcardHost(host.str()) || hasUrlOnHost(advertised, host));
  };
  return Value::boolean(!listeners.empty() && std::ranges::all_of(listeners, isDirect));
}

}  // namespace etcdlint
