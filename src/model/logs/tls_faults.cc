#include "model/logs/tls_faults.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/strings.h"
#include "messages/log_facts.h"
#include "model/cluster.h"
#include "model/membership/member_search.h"
#include "model/membership/node_search.h"

namespace etcdlint {
namespace {

// The current lines in which one member logs a failed handshake with one other party.
struct Handshake {
  explicit Handshake(const LogSearch& lines)
      : search(&lines), writer(lines.log->owner().str()), other(lines.peer().str()) {}

  std::string group(std::string_view name) const { return search->matches->groups[name].str(); }
  bool isOtherKnown() const { return search->knownPeer().isPresent(); }
  bool isOnClientPort() const { return group("port") == "client"; }
  // Only members have IDs.
  bool isOtherProvenPeer() const {
    return isOtherKnown() || group("port") == "peer" || !group("memberId").empty();
  }

  const LogSearch* search;
  std::string writer;
  std::string other;
};

using Handshakes = std::vector<Handshake>;

Handshakes currentHandshakes(const Cluster& cluster, std::initializer_list<const char*> messageIds) {
  Handshakes found;
  for (const char* id : messageIds) {
    for (const LogSearch* search : recordsIn<LogSearch>(findLogSearches(cluster, id))) {
      if (search->isCurrent()) found.emplace_back(*search);
    }
  }
  return found;
}

bool isCompleteAndNotEmpty(const Value& list) { return list.missing().empty() && !list.items().empty(); }

class TlsDiagnosis {
 public:
  explicit TlsDiagnosis(const Cluster& cluster)
      : arePeersListed_(isCompleteAndNotEmpty(cluster.memo(findMembers)) ||
                        isCompleteAndNotEmpty(cluster.memo(findNodes))),
        ownRejected_(currentHandshakes(cluster, {facts::kOwnCertificateRejected})) {
    for (const Handshake& line :
         currentHandshakes(cluster, {facts::kCallerCertificateRejected, facts::kPeerCertificateRejected})) {
      if (isRejectionOfPeer(line)) {
        peersRejected_.push_back(line);
      } else {
        assign(line, "client-certificate");
      }
    }
    findWrongCaBundles();
    judgePeersRejected();
    judgeOwnRejected();
  }

  // Returns a list of [search, fault] pairs.
  Value faults() const { return Value::list(faults_); }

 private:
  void assign(const Handshake& line, std::string_view fault) {
    faults_.push_back(Value::list({line.search->self(), Value::string(fault)}));
  }

  static bool isAboutAuthority(const Handshake& line) { return contains(line.group("reason"), "authority"); }

  // Without a list of members or nodes, any caller may be a peer.
  bool isRejectionOfPeer(const Handshake& line) const {
    // Only the peer port compares a caller's address with its certificate.
    const std::string reason = line.group("reason");
    const bool isAboutAddress = contains(reason, "match") || contains(reason, "valid for");
    return !line.isOnClientPort() && (line.isOtherProvenPeer() || isAboutAddress || !arePeersListed_);
  }

  // One unknown caller that rejects a member is a client with the wrong CA. Several are probably its peers.
  bool isRejectionByPeer(const Handshake& line) const {
    if (line.isOnClientPort() || line.other == line.writer) return false;
    if (line.isOtherProvenPeer()) return true;
    return !arePeersListed_ && std::ranges::any_of(ownRejected_, [&line](const Handshake& next) {
      return next.search->log == line.search->log && next.other != line.other;
    });
  }

  // A member has the wrong CA bundle if it distrusts several peers, and those all trust each other.
  void findWrongCaBundles() {
    Handshakes distrusted;
    std::ranges::copy_if(peersRejected_, std::back_inserter(distrusted), isAboutAuthority);
    std::map<std::string, std::set<std::string>> peersByWriter;
    for (const Handshake& line : distrusted) {
      if (line.isOtherKnown()) peersByWriter[line.writer].insert(line.other);
    }
    for (const auto& entry : peersByWriter) {
      const std::string& member = entry.first;
      const auto involvesIt = [&member](const Handshake& line) {
        return line.writer == member || line.other == member;
      };
      if (entry.second.size() > 1 && std::ranges::all_of(distrusted, involvesIt))
        wrongCaBundles_.insert(member);
    }
  }

  void judgePeersRejected() {
    const auto hasAddress = [](const Handshake& line) { return !line.group("address").empty(); };
    // An unknown peer has an address in one line and an ID in the next. It must be reported only once.
    const bool prefersAddresses = std::ranges::any_of(peersRejected_, hasAddress);
    for (const Handshake& line : peersRejected_) {
      if (wrongCaBundles_.contains(line.writer)) {
        if (isAboutAuthority(line)) assign(line, "own-ca-bundle");
      } else if (line.isOtherKnown() || hasAddress(line) || !prefersAddresses) {
        assign(line, "peer-certificate");
        wrongCertificates_.insert(line.other);
      }
    }
  }

  void judgeOwnRejected() {
    std::set<const Log*> rejectedByPeers;
    for (const Handshake& line : ownRejected_) {
      if (isRejectionByPeer(line)) rejectedByPeers.insert(line.search->log);
    }
    for (const Handshake& line : ownRejected_) {
      // The side that rejects a certificate logs the reason, so its lines are reported instead.
      if (wrongCertificates_.contains(line.writer)) continue;
      if (!isRejectionByPeer(line)) {
        if (!rejectedByPeers.contains(line.search->log)) assign(line, "serving-certificate");
      } else if (!wrongCaBundles_.contains(line.other) && !wrongCaBundles_.contains(line.writer)) {
        assign(line, "own-certificate");
      }
    }
  }

  bool arePeersListed_;
  Handshakes ownRejected_;    // The writer's certificate was rejected.
  Handshakes peersRejected_;  // The writer rejected a peer's certificate.
  std::set<std::string> wrongCaBundles_;
  std::set<std::string> wrongCertificates_;
  Values faults_;
};

Value findTlsFaults(const Cluster& cluster) { return TlsDiagnosis(cluster).faults(); }

}  // namespace

Value tlsFaultOf(const LogSearch& search) {
  const std::string& id = search.signature;
  if (id != facts::kCallerCertificateRejected && id != facts::kPeerCertificateRejected &&
      id != facts::kOwnCertificateRejected)
    return Value::error(fmt::format("tlsFault needs a signature that is the message {}, {} or {}",
                                    facts::kCallerCertificateRejected, facts::kPeerCertificateRejected,
                                    facts::kOwnCertificateRejected));
  for (const Value& pair : search.cluster.memo(findTlsFaults).items()) {
    if (recordIn<LogSearch>(pair.items().front())->matches == search.matches) return pair.items().back();
  }
  return Value::string("none");
}

}  // namespace etcdlint
