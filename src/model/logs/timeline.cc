#include "model/logs/timeline.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "base/strings.h"
#include "messages/message.h"
#include "model/logs/event.h"
#include "model/logs/log_search.h"
#include "model/membership/condition.h"
#include "model/membership/member.h"
#include "model/membership/node.h"
#include "model/membership/node_search.h"
#include "read/document/objects.h"

namespace etcdlint {
namespace {

class Timeline {
 public:
  // Adds the entry, or increases the count of an equal one in the same minute.
  void add(TimelineEntry added) {
    const auto [known, isNew] =
        all_.try_emplace({added.time / 60, added.node, added.kind, added.detail}, added);
    if (!isNew) known->second.count += added.count;
  }

  bool hasNear(const TimelineEntry& added) const {
    return std::ranges::any_of(all_, [&added](const auto& entry) {
      const TimelineEntry& known = entry.second;
      return known.node == added.node && known.kind == added.kind && std::abs(known.time - added.time) < 180;
    });
  }

  std::vector<TimelineEntry> finish() {
    std::vector<TimelineEntry> list;
    list.reserve(all_.size());
    for (auto& [key, entry] : all_) list.push_back(std::move(entry));
    std::ranges::stable_sort(list, {}, &TimelineEntry::time);
    return list;
  }

 private:
  std::map<std::tuple<int64_t, std::string, std::string, std::string>, TimelineEntry> all_;
};

void addFromLogs(const Cluster& cluster, Timeline& timeline) {
  for (const Message& message : builtInMessages()) {
    if (message.timelineKind.empty()) continue;
    const Value searches = findLogSearches(cluster, std::string(message.id));
    for (const LogSearch* search : recordsIn<LogSearch>(searches)) {
      if (search->matches->count == 0) continue;
      const std::string detail = message.timelineDetail.empty()
                                     ? ""
                                     : replaceAll(message.timelineDetail, "{peer}", search->peer().str());
      for (const auto& [minute, count] : search->matches->countByMinute)
        timeline.add({minute, search->log->owner().str(), std::string(message.timelineKind), count, detail});
    }
  }
}

void addFromPods(const Cluster& cluster, Timeline& timeline) {
  for (const Node* node : recordsIn<Node>(cluster.memo(findNodes))) {
    const Value status = itemNamed(node->pod["status"]["containerStatuses"], "etcd");
    for (const Value& state :
         {status["lastState"]["terminated"], status["state"]["running"], status["state"]["terminated"]}) {
      const Value started = timestampOf(state["startedAt"]);
      const TimelineEntry restart{started.asTime().seconds, node->name.str(), "restart"};
      if (started.isPresent() && !timeline.hasNear(restart)) timeline.add(restart);
    }
  }
}

const char* kindOfEvent(std::string_view reason) {
  if (reason == "NodeCurrentRevisionChanged" || reason == "NodeTargetRevisionChanged" ||
      reason == "InstallerPodFailed")
    return "rollout";
  if (reason.starts_with("Member") || reason == "UnhealthyEtcdMember" || reason == "UnstartedEtcdMember")
    return "membership";
  return reason == "DefragControllerDefragmentSuccess" || reason == "DefragControllerDefragmentFailed"
             ? "defrag"
             : nullptr;
}

// Returns the first node whose name or address is in the text.
std::string nodeMentionedIn(const Cluster& cluster, const std::string& text) {
  const auto mentions = [&text](const std::string& word) {
    const size_t at = word.empty() ? std::string::npos : text.find(word);
    return at != std::string::npos && !isWordCharacter(text[at + word.size()]);
  };
  for (const Node* node : recordsIn<Node>(cluster.memo(findNodes))) {
    if (mentions(node->name.str()) || mentions(node->address().str()) ||
        mentions(through<Member>(node->member(), &Member::peerHost).str()))
      return node->name.str();
  }
  return "";
}

}  // namespace

std::vector<TimelineEntry> timelineOf(const Cluster& cluster) {
  Timeline timeline;
  addFromLogs(cluster, timeline);
  addFromPods(cluster, timeline);
  for (const Event* event : recordsIn<Event>(cluster.memo(findEvents))) {
    if (const char* kind = kindOfEvent(event->object["reason"].str()))
      timeline.add({event->time().asTime().seconds, nodeMentionedIn(cluster, event->label().str()), kind, 1,
                    briefly(event->label()).str()});
  }
  return timeline.finish();
}

}  // namespace etcdlint
