#include "model/config/endpoint.h"

#include <algorithm>

#include "base/address.h"
#include "base/bytes.h"
#include "base/strings.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "model/config/api_server.h"
#include "model/config/instance_search.h"
#include "model/hosts.h"
#include "model/membership/member.h"
#include "model/membership/member_search.h"
#include "model/membership/node.h"
#include "model/openshift/status.h"
#include "model/openshift/variables.h"
#include "value/compare.h"
#include "value/print.h"

namespace etcdlint {
namespace {

// The first release whose endpoint lists all follow the members, not the nodes.
constexpr int kFirstMemberBasedMinor = 10;

Endpoint& addEndpoint(const EndpointList& list, const Value& url, const Value& writtenHost) {
  auto& endpoint = list.cluster.add<Endpoint>();
  endpoint.list = &list;
  endpoint.url = url;
  endpoint.writtenHost = writtenHost;
  endpoint.host = canonicalHost(writtenHost);
  return endpoint;
}

Value owner(const Endpoint& endpoint) {
  const Value member =
      endpoint.member().isPresent() || endpoint.node().isPresent() ? endpoint.member() : endpoint.keyMember();
  for (const Value& record : {through<Member>(member, &Member::node), endpoint.node(), member}) {
    if (record.isPresent()) return record.asRecord()->label();
  }
  return endpoint.writtenHost;
}

Value isBootstrap(const Endpoint& endpoint) {
  const auto* member = recordIn<Member>(endpoint.member());
  return Value::boolean((member != nullptr && member->isBootstrap()) ||
                        isSame(bootstrapAddress(endpoint.cluster), endpoint.host));
}

Value family(const Endpoint& endpoint) {
  return endpoint.host.isUnknown() ? endpoint.host
                                   : Value::integer(familyOf(endpoint.host.str())).at(endpoint.host.span());
}

Value isVoterEndpoint(const Endpoint& endpoint) {
  if (endpoint.member().isNull()) return Value::boolean(false);
  const Value isLearner = through<Member>(endpoint.member(), &Member::isLearner);
  return derivedBool(isLearner, !isLearner.isTrue());
}

Value isAwaitingMember(const Endpoint& endpoint) {
  const Value node = areEndpointsNodeBased(endpoint.cluster) ? endpoint.node() : Value();
  if (node.isNull()) return Value::boolean(false);
  const Value member = through<Node>(node, &Node::member);
  return derivedBool(member, member.isNull());
}

Value hasEntryFor(const EndpointList& list, const Value& member) {
  const Value name = through<Member>(member, &Member::owner);
  const Value entry = findRecord<Endpoint>(list.endpoints, [&](const Endpoint& endpoint) {
    Value isAtMember = equals(endpoint.member(), member);
    if (isAtMember.isTrue()) return isAtMember;
    Value hasSameOwner = equals(owner(endpoint), name);
    if (hasSameOwner.isTrue() || isAtMember.isFalse()) return hasSameOwner;
    Missing lacking = isAtMember.missing();
    addMissing(lacking, hasSameOwner.missing());
    return Value::unknown(lacking);
  });
  return derivedBool(entry, entry.isPresent());
}

// Returns the URLs after the operator has applied the membership changes of the `admit` steps. A change does
// not affect a list that a later step wrote.
Values followedUrls(const Cluster& cluster, const Value& urls) {
  const Assumptions& assumed = cluster.assumed();
  Values followed = urls.items();
  if (assumed.endpointChanges.empty() || followed.empty()) return followed;
  const auto applied = assumed.stepByAppliedFile.find(problemAt(followed.front().span(), "").file);
  for (const Assumptions::EndpointChange& change : assumed.endpointChanges) {
    if (applied != assumed.stepByAppliedFile.end() && applied->second > change.step) continue;
    std::erase_if(followed, [&change](const Value& url) { return isSame(hostOfUrl(url), change.host); });
    if (change.isAdded) followed.push_back(clientUrlAt(change.host.str()).at(change.host.span()));
  }
  return followed;
}

}  // namespace

bool areEndpointsNodeBased(const Cluster& cluster) {
  if (const auto minor = openShiftMinor(cluster)) return *minor < kFirstMemberBasedMinor;
  const Value entries = through<EndpointList>(cluster.memo(findEndpointConfigMap), &EndpointList::endpoints);
  return std::ranges::any_of(recordsIn<Endpoint>(entries),
                             [](const Endpoint* e) { return e->keyKind() == "address"; });
}

bool Endpoint::isLoopback() const { return isLoopbackHost(host.str()); }

Value Endpoint::node() const { return isLoopback() ? Value() : nodeAt(cluster, host); }

const Value& Endpoint::member() const {
  return member_.get([this] {
    Value found = memberAt(cluster, url);
    if (isLoopback())
      return found.isPresent() && cluster.memo(findMembers).items().size() == 1 ? found : Value();
    if (!found.isNull()) return found;
    // Names are never resolved, so a name and an address can be joined only through a node.
    const bool isName = familyOf(host.str()) == 0;
    const Value viaNode = through<Node>(isName ? nodeNamed(cluster, host.str()) : node(), &Node::member);
    const auto* candidate = recordIn<Member>(viaNode);
    const auto isAddress = [](const Value& h) { return familyOf(h.str()) != 0; };
    return candidate != nullptr && (isName || std::ranges::none_of(candidate->hosts().items(), isAddress))
               ? viaNode
               : found;
  });
}

std::string Endpoint::keyKind() const {
  if (IpAddress::parse(decodeBase64(key.str()).value_or(""))) return "address";
  if (nodeNamed(cluster, key.str()).isPresent()) return "nodeName";
  return parseUint(key.str(), 16) ? "memberId" : "other";
}

Value Endpoint::keyMember() const {
  const auto id = parseUint(key.str(), 16);
  return id && keyKind() == "memberId" ? memberWithId(cluster, *id) : Value();
}

const RecordType& Endpoint::recordType() {
  using F = FieldsOf<Endpoint>;
  static const RecordType type = {
      "Endpoint",
      "One entry of an endpoint list.",
      {
          F::field("list", "string", "The name of the list that it is in.",
                   [](const Endpoint& e) { return e.list->name; }),
          F::field("endpointList", "EndpointList", "The list that it is in.",
                   [](const Endpoint& e) { return e.list->self(); }),
          F::field("url", "string", "The client URL. For a ConfigMap entry, the URL that is built from it.",
                   &Endpoint::url),
          F::field("host", "string", "Its host, in canonical spelling.", &Endpoint::host),
          F::field("writtenHost", "string", "Its host as written, including any brackets.",
                   &Endpoint::writtenHost),
          F::field("family", "int", "4 or 6, or 0 if the host is not an IP address.", family),
          F::field("isLoopback", "bool", "It is `localhost` or a loopback address.",
                   [](const Endpoint& e) { return Value::boolean(e.isLoopback()); }),
          F::field("isBootstrap", "bool", "It is the installer's temporary member. False unless proven.",
                   isBootstrap),
          F::field("member", "Member?", "The member at that host.", &Endpoint::member),
          F::field("isVoter", "bool", "The member at that host exists and is not a learner.",
                   isVoterEndpoint),
          F::field("isAwaitingMember", "bool",
                   "Its list is built from the nodes, and its node has no member yet.", isAwaitingMember),
          F::field("node", "Node?", "The node at that host.", &Endpoint::node),
          F::field("owner", "string",
                   "The name of its node. Otherwise the name of its member, or else its host.", owner),
          F::field("key", "string?", "Its key in the ConfigMap, or null in other lists.", &Endpoint::key),
          F::field("keyKind", "string{memberId,address,nodeName,other}?",
                   "What the key is. An `address` is in base64.",
                   [](const Endpoint& e) { return e.key.isNull() ? e.key : Value::string(e.keyKind()); }),
          F::field("keyMember", "Member?", "The member that has the key as its ID.", &Endpoint::keyMember),
      }};
  return type;
}

const RecordType& EndpointList::recordType() {
  using F = FieldsOf<EndpointList>;
  static const RecordType type = {
      "EndpointList",
      "A list that tells clients where etcd is.",
      {
          F::field("name", "string",
                   "`etcd-endpoints`, or the name of a variable or an API server. It is the same in every "
                   "revision.",
                   &EndpointList::name),
          F::field("kind", "string{configmap,variable,apiserver}", "What holds the list.",
                   [](const EndpointList& l) { return Value::string(l.kind); }),
          F::field("origin", "string", "Which copy this is, such as `ALL_ETCD_ENDPOINTS in revision 13`.",
                   [](const EndpointList& l) { return Value::string(l.origin); }),
          F::field("isLatest", "bool", "No newer copy is being rolled out.",
                   [](const EndpointList& l) { return Value::boolean(l.isLatest); }),
          F::field("isNodeBased", "bool",
                   "The operator builds it from the nodes instead of the members, as in OpenShift 4.9 and "
                   "earlier.",
                   [](const EndpointList& l) { return Value::boolean(areEndpointsNodeBased(l.cluster)); }),
          F::field("endpoints", "list<Endpoint>", "Its entries, without unix sockets.",
                   &EndpointList::endpoints),
          F::method("hasEntryFor", "Member", "bool",
                    "An entry leads to this member, or belongs to it but has a wrong address.", hasEntryFor),
      }};
  return type;
}

Value addEndpointList(const Cluster& cluster, std::string_view name, std::string_view kind,
                      const std::string& origin, bool isLatest, const Value& urls) {
  auto& list = cluster.add<EndpointList>();
  list.name = Value::string(name).at(urls.span());
  list.kind = kind;
  list.origin = origin;
  list.isLatest = isLatest;
  Values endpoints;
  for (const Value& url : followedUrls(cluster, urls))
    endpoints.push_back(addEndpoint(list, url, url.slice(Url::split(url.str()).host)).self());
  list.endpoints = Value::list(std::move(endpoints), urls.missing()).at(urls.span());
  return list.self();
}

Value findEndpointConfigMap(const Cluster& cluster) {
  Value configMap = cluster.object(collections::kEtcdConfigMaps, "etcd-endpoints");
  if (!configMap.isPresent()) return configMap;
  const Value data = configMap["data"];
  auto& list = cluster.add<EndpointList>();
  list.name = Value::string("etcd-endpoints")
                  .at(data.isPresent() ? data.span() : configMap["metadata"]["name"].span());
  list.kind = "configmap";
  list.origin = "ConfigMap etcd-endpoints";
  Values endpoints;
  for (const auto& [key, value] : data.entries()) {
    const std::string written = value.isNull() ? "" : toProse(value);
    const Value url = contains(written, "://") ? Value::string(written) : clientUrlAt(written);
    Endpoint& endpoint = addEndpoint(list, url.at(value.span()), Value::string(written).at(value.span()));
    endpoint.key = key;
    endpoints.push_back(endpoint.self());
  }
  list.endpoints = Value::list(std::move(endpoints)).at(list.name.span());
  return list.self();
}

Value findEndpointLists(const Cluster& cluster) {
  ListBuilder lists;
  lists.add(cluster.memo(findEndpointConfigMap));
  const Value sets = findVariablesInUse(cluster);
  lists.addGapOf(sets);
  for (const std::string name : {"ALL_ETCD_ENDPOINTS", "ETCDCTL_ENDPOINTS"}) {
    for (const Variables* set : recordsIn<Variables>(sets)) {
      const Value urls = set->valueOf(name);
      const bool isLatest = set->isLatest || !isRollingOut(cluster);
      if (!urls.isNull())
        lists.add(addEndpointList(cluster, name, "variable", name + " in " + set->origin.str(), isLatest,
                                  networkUrls(urls)));
    }
  }
  lists.addGapOf(cluster.memo(findApiServers));
  for (const ApiServer* server : recordsIn<ApiServer>(cluster.memo(findApiServers)))
    lists.add(server->endpointList());
  return lists.build();
}

}  // namespace etcdlint
