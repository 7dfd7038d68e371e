#include "engine/overview.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "model/hosts.h"
#include "model/logs/log.h"
#include "model/membership/health.h"
#include "model/membership/member.h"
#include "model/membership/member_search.h"
#include "model/membership/node.h"
#include "model/membership/node_search.h"
#include "model/membership/pod.h"
#include "model/membership/status.h"
#include "model/openshift/status.h"
#include "model/pki/certificate.h"
#include "model/pki/certificate_search.h"
#include "model/platform.h"
#include "model/upgrade/versions.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

using State = Cell::State;

const Cell kUnknown{State::Unknown, "?"};

Cell severityCell(Severity severity) {
  const State state = severity == Severity::Error     ? State::Bad
                      : severity == Severity::Warning ? State::Warning
                                                      : State::Plain;
  return {state, std::string(nameOf(severity))};
}

// Returns the combined result, for this node, of the rules that fill the column.
Cell verdictCell(const std::vector<Verdict>& verdicts, NodeColumn column, const std::string& node) {
  RuleStatus status = RuleStatus::NotApplicable;
  const Finding* mostSevere = nullptr;
  for (const Verdict& verdict : verdicts) {
    if (verdict.column != column) continue;
    const auto own = verdict.statusByNode.find(node);
    const bool wasSkipped = verdict.result.status == RuleStatus::Skipped;
    status = std::max(status, own != verdict.statusByNode.end() ? own->second
                              : wasSkipped                      ? RuleStatus::Skipped
                                                                : status);
    for (const Finding& finding : verdict.findings) {
      if (finding.node == node && (mostSevere == nullptr || finding.severity > mostSevere->severity))
        mostSevere = &finding;
    }
  }
  if (mostSevere != nullptr) return severityCell(mostSevere->severity);
  if (status == RuleStatus::NotApplicable) return {State::Plain, "-"};
  return status == RuleStatus::Skipped ? kUnknown : Cell{State::Good, "ok"};
}

Cell memberCell(const Node& node, const std::vector<Verdict>& verdicts) {
  const auto* member = recordIn<Member>(node.member());
  if (member == nullptr) return node.member().isNull() ? Cell{State::Warning, "none"} : kUnknown;
  const Value host = member->peerHost();
  if (!member->isListed()) return member->isLearner().isTrue() ? Cell{State::Warning, "learner"} : kUnknown;
  const Cell url = verdictCell(verdicts, NodeColumn::Member, node.name.str());
  if (url.state == State::Bad || url.state == State::Warning) return {url.state, host.str()};
  if (!member->isStarted()) return {State::Warning, "unstarted"};
  return member->isLearner().isTrue() ? Cell{State::Warning, "learner"} : Cell{State::Good, "ok"};
}

// Returns the peer certificate's cell. If the certificate does not cover the node's address, the cell shows
// an address that it does cover.
Cell peerCertificateCell(const Node& node, const std::vector<Verdict>& verdicts) {
  const std::string& name = node.name.str();
  Cell cell = verdictCell(verdicts, NodeColumn::PeerCertificate, name);
  if (cell.state == State::Bad) {
    const Value hosts = through<Certificate>(node.certificate("peer"), &Certificate::hosts);
    const auto covered = std::ranges::find_if(hosts.items(), [](const Value& host) {
      return !isLoopbackHost(host.str()) && familyOf(host.str()) != 0;
    });
    if (covered != hosts.items().end()) cell.text = covered->str();
    return cell;
  }
  // A finding of any other rule counts too if its evidence points at the peer certificate.
  const Value certificate =
      cell.state == State::Good || cell.text == "-" ? node.certificate("peer") : Value();
  const Position place = Text::locate(through<Certificate>(certificate, &Certificate::label).span());
  for (const Verdict& verdict : verdicts) {
    for (const Finding& finding : verdict.findings) {
      const bool pointsAtIt =
          place.span && std::ranges::any_of(finding.locations, [&place](const Location& location) {
            return location.line == place.line && location.column == place.column &&
                   location.file == place.span.text->name();
          });
      if (!pointsAtIt || finding.node != name || finding.severity == Severity::Note ||
          cell.state == State::Bad)
        continue;
      cell = severityCell(finding.severity);
    }
  }
  return cell;
}

Cell revisionCell(const Node& node) {
  if (node.status.isUnknown())
    return hasOperator(node.cluster).isFalse() ? Cell{State::Plain, "-"} : kUnknown;
  const int64_t current = node.currentRevision().asInt();
  const int64_t target = node.targetRevision().asInt();
  return {State::Plain, (current == 0 ? "none" : std::to_string(current)) +
                            (target == 0 ? "" : " → " + std::to_string(target))};
}

Cell healthCell(const Node& node) {
  const auto* member = recordIn<Member>(node.member());
  if (member == nullptr)
    return through<Pod>(node.etcdPod(), &Pod::isCrashLooping).isTrue() ? Cell{State::Bad, "crashing"}
                                                                       : kUnknown;
  const Health health = healthOf(*member);
  const Value& isHealthy = health.isHealthy;
  if (health.isOnPurpose) return {State::Warning, "stopped"};
  if (isHealthy.isUnknown()) return kUnknown;
  if (isHealthy.isTrue())
    return {State::Good, through<Status>(member->status(), &Status::isLeader).isTrue() ? "leader" : "ok"};
  // A learner refuses the health probe, so its failure means nothing.
  if (member->isLearner().isTrue()) return {State::Plain, "-"};
  if (through<Status>(member->status(), &Status::hasLeader).isFalse()) return {State::Bad, "no leader"};
  return {node.isChanging() ? State::Warning : State::Bad,
          member->status().isUnknown() ? "unreachable" : "unhealthy"};
}

// Returns the node's address. For a node that is known only from the member list, it uses the peer URL's
// host.
Cell addressCell(const Node& node) {
  const Value address = node.address().isString() || node.object.isPresent()
                            ? node.address()
                            : through<Member>(node.member(), &Member::peerHost);
  return address.isString() ? Cell{State::Plain, address.str()} : kUnknown;
}

}  // namespace

Overview overviewOf(const Cluster& cluster, const std::vector<Verdict>& verdicts) {
  Overview overview;
  overview.openShiftVersion = openShiftVersion(cluster).str();
  const Value versions = etcdVersions(cluster);
  for (const Value& version : versions.items()) overview.etcdVersions.push_back(version.str());
  const std::vector<const Member*> members = recordsIn<Member>(cluster.memo(findMembers));
  overview.learners = static_cast<int>(
      std::ranges::count_if(members, [](const Member* m) { return m->isLearner().isTrue(); }));
  if (!cluster.memo(findMembers).isPartial())
    overview.voters = static_cast<int>(members.size()) - overview.learners;
  for (const Node* node : recordsIn<Node>(cluster.memo(findNodes))) {
    const std::string& name = node->name.str();
    overview.nodes.push_back({{State::Plain, name},
                              addressCell(*node),
                              verdictCell(verdicts, NodeColumn::Env, name),
                              memberCell(*node, verdicts),
                              verdictCell(verdicts, NodeColumn::Endpoints, name),
                              peerCertificateCell(*node, verdicts),
                              revisionCell(*node),
                              healthCell(*node)});
  }
  return overview;
}

std::vector<LogSpan> logSpansOf(const Cluster& cluster) {
  const auto seconds = [](const std::optional<Time>& time) {
    return time ? std::optional(time->seconds) : std::nullopt;
  };
  std::vector<LogSpan> spans;
  for (const Log* log : recordsIn<Log>(cluster.memo(findLogs))) {
    const auto& [origin, summary] = *log->scanned;
    spans.push_back({origin.file, summary.firstLineNumber, log->owner().str(), origin.container,
                     origin.isPrevious, seconds(summary.start), seconds(summary.end)});
  }
  return spans;
}

std::vector<CertificateLife> certificateLivesOf(const Cluster& cluster) {
  std::set<std::tuple<int64_t, std::string, int64_t>> distinct;
  for (const Certificate* certificate : recordsIn<Certificate>(cluster.memo(findCertificates))) {
    if (certificate->isInUse().isTrue() && certificate->notBefore().isPresent() &&
        certificate->notAfter().isPresent())
      distinct.emplace(certificate->notAfter().asTime().seconds, certificate->name,
                       certificate->notBefore().asTime().seconds);
  }
  std::vector<CertificateLife> lives;
  lives.reserve(distinct.size());
  for (const auto& [notAfter, name, notBefore] : distinct) lives.push_back({name, notBefore, notAfter});
  return lives;
}

}  // namespace etcdlint
