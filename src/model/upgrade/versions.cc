#include "model/upgrade/versions.h"

#include <re2/re2.h>

#include <map>

#include "distribution/missing.h"
#include "messages/log_facts.h"
#include "model/config/container.h"
#include "model/config/instance.h"
#include "model/config/instance_search.h"
#include "model/logs/log.h"
#include "model/membership/member.h"
#include "model/membership/member_search.h"
#include "read/document/objects.h"

namespace etcdlint {

Value releaseIn(const Value& text) {
  static const RE2 pattern(R"(^v?([23]\.(?:0|[1-9]\d{0,2})\.(?:0|[1-9]\d{0,2}))\b)");
  std::string release;
  return RE2::PartialMatch(text.str(), pattern, &release) ? text.slice(release) : Value();
}

Value taggedVersion(const Value& pod) {
  static const RE2 tagged(R"(etcd[\w-]*:([\w.-]+)(?:@.*)?$)");
  const Value image = etcdContainerOf(pod)["image"];
  std::string tag;
  return RE2::PartialMatch(image.str(), tagged, &tag) ? releaseIn(image.slice(tag)) : Value();
}

Value etcdVersions(const Cluster& cluster) {
  std::map<std::string, Value> distinct;
  ListBuilder versions;
  const auto add = [&](const Value& version) {
    if (version.isString()) distinct.try_emplace(version.str(), version);
    versions.addGapOf(orUnknown(version, missing::kEtcdVersion));
  };
  for (const Member* member : recordsIn<Member>(cluster.memo(findMembers))) {
    if (member->isStarted() && !member->isAdded()) add(member->version());
  }
  if (cluster.memo(findMembers).isPartial()) {
    for (const Instance* instance : recordsIn<Instance>(cluster.memo(findInstances))) {
      if (instance->stage == Instance::Stage::Current &&
          (instance->source != Instance::Source::Template || !instance->pod().isUnknown()))
        add(instance->version());
    }
    for (const Log* log : recordsIn<Log>(cluster.memo(findLogs))) {
      if (distinct.empty()) add(releaseIn(log->lastGroup(facts::kVersion, "version")));
    }
    if (distinct.empty() || cluster.memo(findEtcdPods).isPartial()) add({});
  }
  for (const auto& [text, version] : distinct) versions.add(version);
  return versions.build();
}

}  // namespace etcdlint
