#include "model/membership/command_words.h"

#include "base/address.h"
#include "base/strings.h"
#include "model/hosts.h"
#include "model/membership/health.h"
#include "model/membership/member.h"
#include "model/membership/member_search.h"
#include "model/membership/status.h"

namespace etcdlint {
namespace {

// Quotes a URL with an IPv6 host, because a shell reads its brackets as a glob pattern.
Value wordOf(const std::string& url) { return Value::string(contains(url, "[") ? "'" + url + "'" : url); }

std::string revisionWord(const Cluster& cluster) {
  for (const Status* status : recordsIn<Status>(cluster.memo(findStatuses))) {
    if (const int64_t revision = status->fields["header"]["revision"].asInt(); revision > 0)
      return std::to_string(revision);
  }
  return R"sh("$(etcdctl get / -w fields | sed -n 's/^"Revision" : //p')")sh";
}

}  // namespace

Value peerUrlWord(const Member& member, const Value& host) {
  const Value stored = member.peerUrls();
  const std::string old = stored.items().empty() ? "" : stored.items().front().str();
  const Url parts = Url::split(old);
  const std::string url = urlAt(parts.scheme, host.str(), parts.port);
  return wordOf(isPlainUrl(url) ? url : "https://ADDRESS:2380");
}

Value voterUrlWord(const Cluster& cluster) {
  for (const Member* member : recordsIn<Member>(cluster.memo(findMembers))) {
    if (!member->isLearner().isFalse() || healthOf(*member).isHealthy.isFalse()) continue;
    const Value urls = networkUrls(member->entry["clientURLs"]);
    for (const Value& url : urls.items()) {
      if (isPlainUrl(url.str()) && !isLoopbackHost(hostOfUrl(url).str())) return wordOf(url.str());
    }
  }
  return Value::string("https://VOTER:2379");
}

Value noSpaceCommands(const Cluster& cluster) {
  return stringList({"`etcdctl compact --physical " + revisionWord(cluster) + "`",
                     "`etcdctl defrag --cluster --command-timeout=5m`", "`etcdctl alarm disarm`"});
}

}  // namespace etcdlint
