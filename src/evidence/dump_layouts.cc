#include "evidence/dump_layouts.h"

#include <re2/re2.h>

#include <array>
#include <deque>

#include "base/lazy.h"
#include "base/strings.h"
#include "source/path.h"

namespace etcdlint {
namespace {

constexpr std::string_view kInsights = "Insights archive";
constexpr std::string_view kTroubleshoot = "troubleshoot.sh bundle";
constexpr std::string_view kRancher = "Rancher bundle";

// A pattern for a path below a dump's root, in which {ns}, {group}, {resource}, {name} and {container} each
// match a name. A pattern with {container} matches a log.
struct DumpPath {
  DumpPath(std::string_view kind, const std::string& path, const char* fixedGroup = "core",
           const char* fixedResource = "", bool isCommon = false)
      : dumpKind(kind),
        pattern([path] { return std::make_unique<const RE2>(patternOf(path)); }),
        start("/" + path.substr(0, path.find('/') + 1)),
        group(fixedGroup),
        resource(fixedResource),
        isGuess(isCommon) {}

  static std::string patternOf(std::string path) {
    RE2::GlobalReplace(&path, R"(\{(\w+)\})", R"((?P<\1>[^/]+?))");
    return "/" + path + "$";
  }

  std::string_view dumpKind;
  Lazy<std::unique_ptr<const RE2>> pattern;
  std::string start;
  std::string group;
  std::string resource;
  bool isGuess;
};

std::deque<DumpPath> makeDumpPaths() {
  constexpr const char* kConfig = "config.openshift.io";
  std::deque<DumpPath> paths;
  paths.emplace_back(kInsights, R"(config/node/{name}\.json)", "core", "nodes", true);
  paths.emplace_back(kInsights, R"(config/(?P<name>version)\.json)", kConfig, "clusterversions", true);
  paths.emplace_back(kInsights, R"(config/(?P<resource>infrastructure|network|proxy)\.json)", kConfig, "",
                     true);
  paths.emplace_back(kInsights, R"(config/clusteroperator/{name}\.json)", kConfig, "clusteroperators");
  paths.emplace_back(kInsights, R"(config/clusteroperator/{group}/{resource}/{name}\.json)");
  paths.emplace_back(kInsights, R"(config/pod/{ns}/{name}\.json)", "core", "pods");
  paths.emplace_back(kInsights, R"(config/pod/{ns}/logs/{name}/{container}_(?:current|previous)\.log)");
  paths.emplace_back(kInsights, R"(config/pdbs/{ns}/{name}\.json)", "policy", "poddisruptionbudgets");
  paths.emplace_back(kInsights, R"(config/machineconfigpools/{name}\.json)",
                     "machineconfiguration.openshift.io", "machineconfigpools");
  paths.emplace_back(kInsights, R"(events/(?P<ns>openshift-[^/]+)\.json)", "core", "events", true);

  paths.emplace_back(kTroubleshoot, R"(cluster-resources/(?P<resource>nodes|namespaces)\.json)");
  paths.emplace_back(kTroubleshoot,
                     R"(cluster-resources/(?P<resource>pods|events|configmaps|services)/{ns}\.json)");
  paths.emplace_back(kTroubleshoot,
                     R"(cluster-resources/(?P<resource>deployments|statefulsets|daemonsets)/{ns}\.json)",
                     "apps");
  paths.emplace_back(kTroubleshoot, R"(cluster-resources/pod-disruption-budgets/{ns}\.json)", "policy",
                     "poddisruptionbudgets");
  paths.emplace_back(kTroubleshoot,
                     R"(cluster-resources/pods/logs/{ns}/{name}/{container}(?:-previous)?\.log)");

  paths.emplace_back(kRancher, R"(yamls/cluster/(?:{group}/)?v\d\w*/{resource}\.yaml)");
  paths.emplace_back(kRancher, R"(yamls/namespaced/{ns}/(?:{group}/)?v\d\w*/{resource}\.yaml)");
  paths.emplace_back(kRancher, R"(logs/(?P<ns>[^/]+-system)/{name}/{container}\.log(?:\.\d+)?)", "core", "",
                     true);
  // Rancher's log collector saves everything else in forms that are recognised by their content.
  for (const std::string folder : {"rke2", "k3s"}) {
    paths.emplace_back(
        kRancher,
        folder + R"(/podlogs/(?P<ns>kube-system)-(?P<name>(?P<container>etcd)-[^/]+?)(?:-previous)?)", "core",
        "", true);
  }
  return paths;
}

}  // namespace

Place placeInOtherDump(std::string_view path) {
  static const std::deque<DumpPath> paths = makeDumpPaths();
  for (const DumpPath& known : paths) {
    std::array<re2::StringPiece, 4> groups;
    if (!contains(path, known.start) ||
        !known.pattern.get()->Match(path, 0, path.size(), RE2::UNANCHORED, groups.data(), groups.size()))
      continue;
    const auto part = [&](const char* name, const std::string& otherwise = "") {
      const auto found = known.pattern.get()->NamedCapturingGroups().find(name);
      const bool isThere =
          found != known.pattern.get()->NamedCapturingGroups().end() && !groups.at(found->second).empty();
      return isThere ? groups.at(found->second).as_string() : otherwise;
    };
    Place place;
    place.root = path.substr(0, path.size() - groups[0].size() + 1);
    place.ns = part("ns");
    place.group = part("group", known.group);
    place.resource = part("resource", known.resource);
    place.objectName = part("name");
    place.container = part("container");
    place.type = place.container.empty() ? Place::Type::Objects : Place::Type::Log;
    place.isPreviousLog =
        path.ends_with("previous.log") || path.ends_with("-previous") || contains(leafOf(path), ".log.");
    place.dumpKind = known.dumpKind;
    place.mayLackKind = true;
    place.isGuess = known.isGuess;
    return place;
  }
  return {};
}

}  // namespace etcdlint
