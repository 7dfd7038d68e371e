#include "live/etcd_calls.h"

#include <algorithm>

#include "base/strings.h"
#include "distribution/missing.h"
#include "live/etcdctl_site.h"
#include "read/document/etcdctl.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

using Urls = std::vector<std::string>;

struct EtcdctlCall {
  EtcdctlCommand command;
  std::vector<std::string> words;
  std::string_view evidence;
};

const EtcdctlCall kStatusCall{
    EtcdctlCommand::EndpointStatus, {"endpoint", "status"}, missing::kEndpointStatus};
const EtcdctlCall kMembersCall{EtcdctlCommand::MemberList, {"member", "list"}, missing::kMemberList};
const EtcdctlCall kHealthCall{
    EtcdctlCommand::EndpointHealth, {"endpoint", "health"}, missing::kEndpointHealth};
const EtcdctlCall kAlarmsCall{EtcdctlCommand::AlarmList, {"alarm", "list"}, missing::kAlarmList};

// Returns the items in a call's output, or null if it is not valid output for that call. If one endpoint is
// down, etcdctl fails but still prints the others.
Value itemsIn(const ChildResult& result, const EtcdctlCall& call) {
  try {
    return etcdctlItems(documentIn(result.output), call.command);
  } catch (const SyntaxError&) {
    return {};
  }
}

Urls endpointsWhere(const Value& statuses, bool isLearner) {
  Values found;
  std::ranges::copy_if(statuses.items(), std::back_inserter(found), [isLearner](const Value& item) {
    return item["Status"]["isLearner"].isTrue() == isLearner;
  });
  // Members that know a leader come first, because they can answer more kinds of request.
  std::ranges::stable_partition(found,
                                [](const Value& item) { return item["Status"]["leader"].asUint() != 0; });
  Urls urls;
  for (const Value& item : found) urls.push_back(item["Endpoint"].str());
  return urls;
}

// Returns true if `urls` contains the endpoint. It ignores the scheme, which users often omit.
bool holdsEndpoint(const Urls& urls, std::string_view url) {
  const auto bare = [](std::string_view text) { return text.substr(text.rfind('/') + 1); };
  return std::ranges::count(urls, bare(url), bare) > 0;
}

class EtcdReader {
 public:
  explicit EtcdReader(Collector& collector) : collector_(collector), plan_(planEtcdAccess(collector)) {}

  void run() {
    if (const auto reason = chooseSite()) {
      collector_.fail("etcdctl", *reason,
                      {std::string(missing::kMemberList), std::string(missing::kEndpointStatus),
                       std::string(missing::kEndpointHealth), std::string(missing::kAlarmList),
                       std::string(missing::kStatusJson), std::string(missing::kEtcdVersion)});
      return;
    }
    const Urls voters = endpointsWhere(statuses_, false);
    if (voters.empty()) {
      for (const EtcdctlCall& call : {kMembersCall, kHealthCall, kAlarmsCall})
        keep(call, {"", "only learners answer"});
      return;
    }
    const std::vector<ChildResult> results =
        collector_.run({site_->command({voters.front()}, kMembersCall.words),
                        site_->command({voters.front()}, kAlarmsCall.words)});
    const Value members = keep(kMembersCall, results[0]);
    keep(kAlarmsCall, results[1]);
    const Urls first = plan_.endpoints;
    if (addEndpointsOf(members)) statuses_ = ask(kStatusCall, plan_.endpoints);
    // Through a tunnel, the members' own URLs do not answer even though the members are healthy.
    if (!reachesOwnUrlOfAny(members)) plan_.endpoints = first;
    if (const Urls probed = endpointsToProbe(members); !probed.empty()) ask(kHealthCall, probed);
  }

 private:
  // Chooses the site from which the most members answer, because any one pod may be down or isolated. Returns
  // the reason if no member answers from any site.
  std::optional<std::string> chooseSite() {
    if (plan_.sites.empty() || plan_.endpoints.empty())
      return "there is no etcd pod to run it in; give --etcd-endpoints";
    std::vector<Command> commands;
    commands.reserve(plan_.sites.size());
    for (const EtcdctlSite& site : plan_.sites)
      commands.push_back(site.command(plan_.endpoints, kStatusCall.words));
    const std::vector<ChildResult> results = collector_.run(commands);
    const auto answers = [](const ChildResult& result) {
      return itemsIn(result, kStatusCall).items().size();
    };
    const auto best = std::ranges::max_element(results, {}, answers);
    // The cause could be a wrong certificate or a firewall, so this does not prove that etcd is down.
    if (answers(*best) == 0) return best->failure.value_or("it printed no status");
    site_ = &plan_.sites[static_cast<size_t>(best - results.begin())];
    statuses_ = keep(kStatusCall, *best);
    return std::nullopt;
  }

  // Adds the members' client URLs to the plan. Returns true if any of them is new.
  bool addEndpointsOf(const Value& members) {
    const size_t before = plan_.endpoints.size();
    for (const Value& member : members.items()) {
      const Urls own = dialableUrls(member["clientURLs"]);
      const auto isKnown = [this](const std::string& url) { return holdsEndpoint(plan_.endpoints, url); };
      if (!own.empty() && std::ranges::none_of(own, isKnown)) plan_.endpoints.push_back(own.front());
    }
    return plan_.endpoints.size() > before;
  }

  bool reachesOwnUrlOfAny(const Value& members) const {
    return std::ranges::any_of(members.items(), [this](const Value& member) {
      return std::ranges::any_of(statuses_.items(), [&member](const Value& item) {
        return isSame(item["Status"]["header"]["member_id"], member["ID"]) &&
               holdsEndpoint(dialableUrls(member["clientURLs"]), item["Endpoint"].str());
      });
    });
  }

  // Returns the voters' endpoints: those whose status says so, and those without a status that the member
  // list assigns to a voter and to no learner.
  Urls endpointsToProbe(const Value& members) const {
    Urls ofVoters = endpointsWhere(statuses_, false);
    Urls ofLearners = endpointsWhere(statuses_, true);
    for (const Value& member : members.items())
      std::ranges::copy(dialableUrls(member["clientURLs"]),
                        std::back_inserter(member["isLearner"].isTrue() ? ofLearners : ofVoters));
    Urls probed;
    std::ranges::copy_if(plan_.endpoints, std::back_inserter(probed), [&](const std::string& url) {
      return holdsEndpoint(ofVoters, url) && !holdsEndpoint(ofLearners, url);
    });
    return probed;
  }

  Value ask(const EtcdctlCall& call, const Urls& endpoints) {
    return keep(call, collector_.run({site_->command(endpoints, call.words)}).front());
  }

  Value keep(const EtcdctlCall& call, const ChildResult& result) {
    Value items = itemsIn(result, call);
    if (items.isNull()) {
      collector_.fail("etcdctl " + join(call.words, " "), result.failure.value_or("it printed no JSON"),
                      {std::string(call.evidence)});
    } else {
      collector_.files["etcd_info/" + join(call.words, "_") + ".json"] = result.output;
    }
    return items;
  }

  Collector& collector_;
  EtcdAccessPlan plan_;
  const EtcdctlSite* site_ = nullptr;
  Value statuses_;
};

}  // namespace

void readFromEtcd(Collector& collector) { EtcdReader(collector).run(); }

}  // namespace etcdlint
