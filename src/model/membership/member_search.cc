#include "model/membership/member_search.h"

#include <algorithm>
#include <set>

#include "base/strings.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "model/membership/health.h"
#include "model/membership/member.h"
#include "model/membership/status.h"
#include "value/compare.h"
#include "value/print.h"

namespace etcdlint {
namespace {

// Returns the IDs, roles and peer URLs in a member list. These are the same in each of etcdctl's output
// formats.
std::set<std::string> membershipOf(const Value& list) {
  std::set<std::string> members;
  for (const Value& entry : list.items())
    members.insert(toProse(entry["ID"]) + (entry["isLearner"].isTrue() ? " learner " : " ") +
                   toProse(entry["peerURLs"]));
  return members;
}

// Returns the complete member list, or null if the input has none or has two that disagree.
Value wholeMemberList(const Overlay& overlay) {
  if (!overlay.assumed.members.isNull()) return overlay.assumed.members;
  Value first;
  bool agree = true;
  for (const Value& list : overlay.etcdctl(EtcdctlCommand::MemberList)) {
    if (list.isPartial() || list.items().empty()) continue;
    if (first.isNull()) first = list;
    if (membershipOf(list) == membershipOf(first)) continue;
    const Problem place = problemAt(first.span(), "");
    overlay.problems().push_back(
        problemAt(list.span(), "this member list differs from the one in " + place.file + ", line " +
                                   std::to_string(place.line) + "; give only the newer one"));
    agree = false;
  }
  return agree ? first : Value();
}

class MemberFinder {
 public:
  explicit MemberFinder(const Cluster& cluster) : cluster_(cluster) {}

  void add(const Value& entry) {
    auto& member = cluster_.add<Member>();
    member.entry = entry;
    members.push_back(member.self());
  }

  void addFromOtherEvidence() {
    for (const Value& list : cluster_.overlay().etcdctl(EtcdctlCommand::MemberList)) {
      for (const Value& entry : list.items()) {
        if (list.isPartial()) addIfNew(entry);
      }
    }
    for (const Status* status : recordsIn<Status>(cluster_.memo(findStatuses)))
      addIfNew(entryOf(status->memberId(), status->endpoint, status->fields["isLearner"]));
    for (const Value& probe : cluster_.memo(findProbes).items()) {
      const bool isLearner = contains(probe["error"].str(), "not supported for learner");
      addIfNew(
          entryOf(probe["memberID"], probe["endpoint"], Value::boolean(isLearner).at(probe["error"].span())));
    }
    if (!members.empty()) return;
    for (const Value& name : operatorsViewOf(cluster_).unhealthy)
      add(mapOf({{"name", name}}).at(name.span()));
  }

  Values members;

 private:
  static Value entryOf(const Value& id, const Value& endpoint, const Value& isLearner) {
    const Value urls = endpoint.isString() ? Value::list({endpoint}).at(endpoint.span()) : Value();
    return mapOf({{"ID", id}, {"clientURLs", urls}, {"isLearner", isLearner}})
        .at((endpoint.isString() ? endpoint : id).span());
  }

  void addIfNew(const Value& entry) {
    const bool isKnown = std::ranges::any_of(members, [&entry](const Value& known) {
      const Member& member = *recordIn<Member>(known);
      return entry["ID"].isPresent() ? isSame(member.entry["ID"], entry["ID"])
                                     : member.servesAt(entry["clientURLs"].items().front());
    });
    if (!isKnown) add(entry);
  }

  const Cluster& cluster_;
};

}  // namespace

Value findMembers(const Cluster& cluster) {
  const Value list = wholeMemberList(cluster.overlay());
  MemberFinder finder(cluster);
  for (const Value& entry : list.items()) finder.add(entry);
  if (list.isNull()) finder.addFromOtherEvidence();
  std::ranges::stable_sort(finder.members, {},
                           [](const Value& member) { return member.asRecord()->label().str(); });
  return Value::list(std::move(finder.members),
                     list.isNull() ? Missing{std::string(missing::kMemberList)} : Missing())
      .at(list.span());
}

}  // namespace etcdlint
