#include "model/logs/log.h"

#include <algorithm>
#include <set>

#include "base/strings.h"
#include "distribution/missing.h"
#include "messages/log_facts.h"
#include "model/cluster.h"
#include "model/disk/node_files_search.h"
#include "model/hosts.h"
#include "model/logs/exit.h"
#include "model/membership/member.h"
#include "model/membership/member_search.h"
#include "model/membership/node.h"
#include "model/membership/node_search.h"
#include "source/path.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

// Returns the group's value, or null if it has several: a paste may mix the lines of several members.
Value onlyGroup(const Log& log, const char* signature, std::string_view group) {
  const std::vector<LogMatches>& all = log.matchesOf(signature);
  return all.size() == 1 ? all.front().groups[group] : Value();
}

Value nameOfNode(const Cluster& cluster, std::string_view name) {
  const Value known = through<Node>(nodeCalled(cluster, name), &Node::name);
  return known.isPresent() ? known : Value::string(name);
}

// Returns the writer that the log's origin or its own lines state. It must not call Member::owner(), which
// calls this function.
Value statedWriter(const Log& log) {
  const LogOrigin& origin = log.scanned->origin;
  if (!origin.host.empty()) return nameOfNode(log.cluster, origin.host);
  for (const Node* node : recordsIn<Node>(log.cluster.memo(findNodes))) {
    if (origin.pod == "etcd-" + node->name.str()) return node->name;
  }
  if (!log.isEtcds()) return {};
  if (origin.pod.starts_with("etcd-") && !parseInt(origin.pod.substr(5)))
    return Value::string(origin.pod.substr(5));
  const Value name = onlyGroup(log, facts::kName, "name");
  if (!name.isString()) return {};
  const Value node = findRecord<Node>(log.cluster.memo(findNodes), [&name](const Node& n) {
    return equals(through<Member>(n.member(), &Member::name), name);
  });
  return node.isPresent() ? recordIn<Node>(node)->name : nameOfNode(log.cluster, name.str());
}

// Returns the node that a saved log is named after, as in master-0.log or etcd-master-0.txt.
Value writerByFileName(const Log& log) {
  const std::string& file = log.scanned->origin.file;
  const std::string leaf = "-" + std::string(leafOf(file));
  for (const Node* node : recordsIn<Node>(log.cluster.memo(findNodes))) {
    if (contains(leaf, "-" + node->name.str() + ".")) return node->name;
  }
  return {};
}

// Returns the ID and the peer host of each member that some log names.
std::vector<std::pair<std::string, Value>> loggedPeers(const Cluster& cluster) {
  std::vector<std::pair<std::string, Value>> peers;
  for (const Log* log : recordsIn<Log>(cluster.memo(findLogs))) {
    for (const LogMatches& matches : log->matchesOf(facts::kPeerUrl))
      peers.emplace_back(matches.groups["memberId"].str(), hostOfUrl(matches.groups["url"]));
  }
  return peers;
}

}  // namespace

const std::vector<LogMatches>& Log::matchesOf(const std::string& signature) const {
  static const std::vector<LogMatches> none;
  const auto found = scanned->summary.matches.find(signature);
  return found == scanned->summary.matches.end() ? none : found->second;
}

Value Log::lastGroup(const std::string& signature, std::string_view group) const {
  return matchesOf(signature).empty() ? Value() : matchesOf(signature).back().groups[group];
}

const Value& Log::writer() const {
  return writer_.get([this] {
    Value name = statedWriter(*this);
    const LogOrigin& origin = scanned->origin;
    const bool isPlaced = name.isPresent() && (!origin.host.empty() || !origin.pod.empty());
    if (isPlaced || !isEtcds()) return name;
    const Value id = onlyGroup(*this, facts::kIdentity, "memberId");
    if (!name.isPresent() && id.isString()) name = partyWithId(cluster, id.str());
    Value byFileName = writerByFileName(*this);
    if (byFileName.isNull()) byFileName = nodeHoldingFile(cluster, origin.file);
    if (!nodeNamed(cluster, name.str()).isPresent() && byFileName.isPresent()) return byFileName;
    return name.isPresent() || !id.isString() ? name : Value::string("member " + id.str());
  });
}

Value Log::owner() const {
  if (writer().isPresent()) return writer();
  const std::string& container = scanned->origin.container;
  return Value::string(isEtcds() ? "this member" : container == "client" ? "a client" : container);
}

const std::vector<const Log*>& Log::siblings() const {
  if (!siblings_.empty()) return siblings_;
  std::vector<const Log*> logs = recordsIn<Log>(cluster.memo(findLogs));
  std::erase_if(logs, [this](const Log* other) {
    const LogOrigin& origin = other->scanned->origin;
    const bool isSameWriter = writer().isPresent() ? isSame(other->writer(), writer())
                                                   : !origin.pod.empty() && origin.pod == scanned->origin.pod;
    return other != this && (origin.container != scanned->origin.container || !isSameWriter);
  });
  return siblings_ = std::move(logs);
}

bool Log::hasAfter(const LogMatches& later, const Log& earlierLog, const LogMatches& earlier) const {
  const bool isSameFile = this == &earlierLog && later.part == earlier.part;
  if (!isSameFile && later.last && earlier.last && later.last != earlier.last)
    return later.last > earlier.last;
  if (this == &earlierLog) return later.position() > earlier.position();
  return earlierLog.scanned->origin.isPrevious && !scanned->origin.isPrevious;
}

bool Log::isFollowedBy(const LogMatches& lines, const char* messageId) const {
  return std::ranges::any_of(siblings(), [&](const Log* log) {
    return std::ranges::any_of(log->matchesOf(messageId),
                               [&](const LogMatches& later) { return log->hasAfter(later, *this, lines); });
  });
}

bool Log::hasStartedSince(const LogMatches& lines) const {
  return isFollowedBy(lines, facts::kReady) || isFollowedBy(lines, facts::kPublished);
}

const RecordType& Log::recordType() {
  using F = FieldsOf<Log>;
  static const RecordType type = {
      "Log",
      "One container's log with its rotated files, or one section of a log in a paste.",
      {
          F::field("file", "string", "The file that holds the log, or its newest part.", &Log::label),
          F::field("pod", "string", "The pod's name. It is empty if it is not known.",
                   [](const Log& l) { return Value::string(l.scanned->origin.pod); }),
          F::field("container", "string",
                   "The container's name. Outside a dump it is `etcd` or `client`, depending on the format "
                   "of the lines.",
                   [](const Log& l) { return Value::string(l.scanned->origin.container); }),
          F::field("owner", "string",
                   "The name of the log's writer: a node's name if possible, then a member's name, then a "
                   "description such as `this member`.",
                   &Log::owner),
          F::field("node", "Node?", "The node that wrote the log.",
                   [](const Log& l) {
                     return l.writer().isPresent() ? nodeNamed(l.cluster, l.writer().str()) : Value();
                   }),
          F::field("isPrevious", "bool", "The log is from the container's previous run.",
                   [](const Log& l) { return Value::boolean(l.scanned->origin.isPrevious); }),
          F::field("start", "timestamp?", "The earliest time in the log. Null if its lines have no times.",
                   [](const Log& l) { return timeOrNull(l.scanned->summary.start); }),
          F::field("end", "timestamp?", "The latest time in the log.",
                   [](const Log& l) { return timeOrNull(l.scanned->summary.end); }),
          F::field(
              "exit", "Exit?",
              "How etcd ended, if that is the last thing that its member's logs say, and this log says it.",
              lastExitIn),
          F::field("version", "string?", "The etcd version that was logged at the last start.",
                   [](const Log& l) { return l.lastGroup(facts::kVersion, "version"); }),
      }};
  return type;
}

Value findLogs(const Cluster& cluster) {
  Values logs;
  for (const ScannedLog& scanned : cluster.evidence().logs) {
    auto& log = cluster.add<Log>();
    log.scanned = &scanned;
    logs.push_back(log.self());
  }
  std::ranges::stable_sort(logs, {}, [](const Value& log) {
    const ScannedLog& scanned = *recordIn<Log>(log)->scanned;
    return std::tie(scanned.origin.container, scanned.origin.pod, scanned.origin.host, scanned.summary.end,
                    scanned.origin.file);
  });
  return Value::list(std::move(logs), {std::string(missing::kContainerLogs)});
}

Value findMissingMemberLogs(const Cluster& cluster) {
  std::set<std::string> writers;
  for (const Log* log : recordsIn<Log>(cluster.memo(findLogs))) {
    if (log->isEtcds()) writers.insert(log->writer().isPresent() ? log->writer().str() : log->label().str());
  }
  if (writers.empty()) return Value::list({});
  std::set<std::string> running;
  for (const Member* member : recordsIn<Member>(cluster.memo(findMembers))) {
    if (member->isStarted() && !member->isAdded() && !member->isBootstrap())
      running.insert(member->owner().str());
  }
  for (const Node* node : recordsIn<Node>(cluster.memo(findNodes))) {
    if (node->pod.isPresent()) running.insert(node->name.str());
  }
  Missing gaps;
  for (const std::string& name : running) {
    if (writers.erase(name) == 0) addMissing(gaps, {missing::logOfMember(name)});
  }
  // A log whose writer is not identified may be any of the missing ones.
  return Value::list({}, gaps.size() > writers.size() ? gaps : Missing());
}

Value loggedNameOf(const Cluster& cluster, const Value& hexId, const Value& hosts) {
  const auto isOwnHost = [&hosts](const Value& host) {
    return !isLoopbackHost(host.str()) && listContains(hosts, host).isTrue();
  };
  std::set<std::string> ids = {hexId.str()};
  if (hexId.str().empty()) {
    for (const auto& [id, host] : loggedPeers(cluster)) {
      if (isOwnHost(host)) ids.insert(id);
    }
  }
  for (const Log* log : recordsIn<Log>(cluster.memo(findLogs))) {
    const Value id = onlyGroup(*log, facts::kIdentity, "memberId");
    if (!(id.isString() && ids.contains(id.str())) &&
        !isOwnHost(hostOfUrl(log->lastGroup(facts::kOwnUrl, "url"))))
      continue;
    if (Value name = statedWriter(*log); name.isPresent()) return name;
  }
  return {};
}

Value partyAt(const Cluster& cluster, const Value& host) {
  if (!host.isString()) return {};
  if (const auto* node = recordIn<Node>(nodeAt(cluster, host))) return node->name;
  if (const auto* member = recordIn<Member>(memberOnHost(cluster, host))) return member->owner();
  if (Value name = loggedNameOf(cluster, {}, Value::list({host})); name.isPresent()) return name;
  const bool isPeer = std::ranges::any_of(loggedPeers(cluster),
                                          [&host](const auto& peer) { return isSame(peer.second, host); });
  return isPeer ? host : Value();
}

Value partyWithId(const Cluster& cluster, std::string_view hexId) {
  if (const auto* member = recordIn<Member>(memberWithId(cluster, parseUint(hexId, 16).value_or(0))))
    return member->owner();
  if (Value name = loggedNameOf(cluster, Value::string(hexId), Value::list({})); name.isPresent())
    return name;
  for (const auto& [id, host] : loggedPeers(cluster)) {
    if (id == hexId) return partyAt(cluster, host);
  }
  return {};
}

}  // namespace etcdlint
