#include "evidence/layout.h"

#include <algorithm>
#include <map>
#include <span>

#include "base/strings.h"
#include "evidence/dump_layouts.h"

namespace etcdlint {
namespace {

using Steps = std::span<const std::string_view>;

constexpr std::string_view kNamespaced = "namespaces";
constexpr std::string_view kClusterScoped = "cluster-scoped-resources";

// Returns whether the name can be an API group. Without this test, a `namespaces` folder in a Git repository
// could be mistaken for a dump.
bool isGroup(std::string_view name) {
  return contains(name, ".") || name == "core" || name == "apps" || name == "batch" || name == "policy" ||
         name == "autoscaling" || name == "extensions";
}

std::string_view documentStem(std::string_view file) {
  return file.ends_with(".yaml") || file.ends_with(".json") ? file.substr(0, file.size() - 5)
                                                            : std::string_view();
}

// Matches GROUP/RESOURCE.yaml or GROUP/RESOURCE/NAME.yaml.
Place objectsPlace(Steps steps) {
  Place place;
  if (steps.size() < 2 || steps.size() > 3 || !isGroup(steps[0]) || documentStem(steps.back()).empty())
    return place;
  place.type = Place::Type::Objects;
  place.group = steps[0];
  place.resource = steps.size() == 2 ? documentStem(steps[1]) : steps[1];
  if (steps.size() == 3) place.objectName = documentStem(steps[2]);
  return place;
}

// Matches pods/POD/POD.yaml, or a file below pods/POD/CONTAINER/CONTAINER/logs.
Place podPlace(Steps steps) {
  Place place;
  if (steps.size() == 3 && documentStem(steps[2]) == steps[1]) {
    place.type = Place::Type::Objects;
    place.group = "core";
    place.resource = "pods";
  } else if (steps.size() >= 6 && steps[4] == "logs" && contains(steps.back(), ".log")) {
    place.type = Place::Type::Log;
    place.container = steps[2];
    place.isPreviousLog = steps[5].starts_with("previous.");
  }
  if (steps.size() > 1) place.objectName = steps[1];
  return place;
}

Place etcdctlPlace(std::string_view file) {
  static const std::map<std::string_view, EtcdctlCommand> commands = {
      {"member_list.json", EtcdctlCommand::MemberList},
      {"endpoint_status.json", EtcdctlCommand::EndpointStatus},
      {"endpoint_health.json", EtcdctlCommand::EndpointHealth},
      {"alarm_list.json", EtcdctlCommand::AlarmList}};
  Place place;
  if (const auto found = commands.find(file); found != commands.end()) {
    place.type = Place::Type::Etcdctl;
    place.command = found->second;
  }
  return place;
}

Place placeBelowRoot(Steps steps) {
  if (steps[0] == kClusterScoped) return objectsPlace(steps.subspan(1));
  if (steps[0] == "etcd_info" && steps.size() == 2) return etcdctlPlace(steps[1]);
  if (steps[0] != kNamespaced || steps.size() < 4) return {};
  Place place = steps[2] == "pods" ? podPlace(steps.subspan(2)) : objectsPlace(steps.subspan(2));
  place.ns = steps[1];
  return place;
}

}  // namespace

Place placeOf(std::string_view path) {
  const std::vector<std::string_view> steps = split(path, '/');
  for (size_t first = 0; first < steps.size(); ++first) {
    Place place = placeBelowRoot(Steps(steps).subspan(first));
    if (place.type == Place::Type::Unknown) continue;
    place.root = path.substr(0, static_cast<size_t>(steps[first].data() - path.data()));
    return place;
  }
  return placeInOtherDump(path);
}

std::optional<FolderPlace> folderPlaceOf(std::string_view pathBelowRoot) {
  const std::vector<std::string_view> steps = split(pathBelowRoot, '/');
  const auto step = [&steps](size_t index) { return std::string(index < steps.size() ? steps[index] : ""); };
  if (steps[0] == kClusterScoped) return FolderPlace{"", step(1), step(2)};
  if (steps[0] != kNamespaced) return std::nullopt;
  return step(2) == "pods" ? FolderPlace{step(1), "core", "pods", steps.size() > 4}
                           : FolderPlace{step(1), step(2), step(3)};
}

}  // namespace etcdlint
