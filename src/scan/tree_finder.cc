#include "scan/tree_finder.h"

#include <re2/re2.h>

#include <algorithm>

#include "base/strings.h"
#include "distribution/distribution.h"
#include "evidence/cluster_state.h"
#include "evidence/limits.h"
#include "read/settings/file_kinds.h"
#include "read/storage/wal.h"
#include "source/path.h"

namespace etcdlint {
namespace {

// Manifests, certificates and configuration files are much smaller than this.
constexpr size_t kMaxKeptBytes = size_t{1} << 20U;

// Returns the folders above `path` that could be the root of a node tree that contains it.
std::vector<std::string> possibleRoots(const std::string& path) {
  static const std::vector<std::string> steps = [] {
    std::vector<std::string> all = {"/etc/",       "/var/lib/", "/sos_commands/",
                                    "/manifests/", "/pki/",     "/static-pod-resources/"};
    for (const Distribution& distribution : distributions()) {
      for (const std::string& config : distribution.paths.generatedConfigs) {
        const std::string step =
            std::string(parentOf(parentOf(config))).substr(distribution.paths.home.size()) + "/";
        if (std::ranges::count(all, step) == 0) all.push_back(step);
      }
    }
    return all;
  }();
  std::vector<std::string> roots;
  for (const std::string& step : steps) {
    const size_t at = (path + "/").rfind(step);
    if (at != std::string::npos) roots.push_back(path.substr(0, at));
  }
  return roots;
}

// Returns whether a node's settings could refer to the file. Such a file must be kept, because an archive is
// read only once.
bool mayBeAskedFor(std::string_view pathBelowTop) {
  static const RE2 name(
      R"(manifests/|/node/pods/|static-pod-resources/|/(?:default|sysconfig|etcd)/[^/]+$|revision\.json$|/hostname$|/primary-ip$|)"
      R"(master-config|/(?:ip_|date_|systemctl_status)[^/]*$|\.(?:crt|cer|key|pem|conf|cfg|env|service)$|(?:etcd|kube-)[^/]*\.ya?ml$)");
  const NodePaths& paths = allNodePaths();
  const auto isThatFile = [pathBelowTop](const std::string& path) { return pathBelowTop.ends_with(path); };
  return RE2::PartialMatch(pathBelowTop, name) || std::ranges::any_of(paths.generatedConfigs, isThatFile) ||
         std::ranges::any_of(paths.envFiles, isThatFile) ||
         std::ranges::any_of(paths.configFiles, isThatFile) ||
         std::ranges::any_of(paths.manifestFolders, [pathBelowTop](const std::string& folder) {
           return parentOf(pathBelowTop).ends_with(folder);
         });
}

// sos runs `date --utc` in the C locale.
std::optional<Time> timeOfSosReport(const TextPtr& date) {
  static const RE2 pattern(R"(^\w{3} (\w{3}) +(\d+) (\d\d):(\d\d):(\d\d) UTC (\d{4}))");
  CivilTime time{};
  std::string month;
  if (!date || !RE2::PartialMatch(date->bytes(), pattern, &month, &time.day, &time.hour, &time.minute,
                                  &time.second, &time.year))
    return std::nullopt;
  time.month = monthNamed(month);
  return fromCivil(time);
}

}  // namespace

TreeFinder::TreeFinder(std::string top, bool isOnDisk, std::string givenNode, ClusterState& state)
    : top_(std::move(top)), isOnDisk_(isOnDisk), givenNode_(std::move(givenNode)), state_(state) {
  if (!isOnDisk_) return;
  for (const std::string& root : possibleRoots(top_)) enterFolder(root);
  enterFolder(top_);
}

void TreeFinder::enterFolder(const std::string& path) {
  if (candidates_.insert(path).second) consider(path);
}

void TreeFinder::addOtherEntry(const std::string& path) {
  for (std::string& root : possibleRoots(path)) candidates_.insert(std::move(root));
}

void TreeFinder::addFile(PeekedFile& file) {
  static const RE2 kernelFile("^(.*?/(?:proc|sys))/");
  static const RE2 sosFile(R"(^(.*/sosreport-[^/!]*)/(?:etc|usr|var|proc|sys|run|boot|lib|sos_\w+)/)");
  if (isOnDisk_) return;
  // A sos report is recognised early, so that its gigabytes of logs can be skipped as they are streamed.
  if (std::string root;
      !file.isGiven && RE2::PartialMatch(file.path, sosFile, &root) && !isOnDemand(root + "/etc", true))
    addTree({root, "", NodeTree::Extent::SosReport});
  const std::string_view below = std::string_view(file.path).substr(file.isGiven ? 0 : top_.size());
  if (std::string folder; !file.isGiven && RE2::PartialMatch(below, kernelFile, &folder)) {
    state_.files.index.addFolder(top_ + folder);
    return;
  }
  std::optional<std::string> bytes;
  if (file.path.ends_with(".wal")) {
    bytes = file.peek(kWalHeadBytes).substr(0, kWalHeadBytes);
  } else if ((file.isGiven || mayBeAskedFor(below)) && file.peek(kMaxKeptBytes + 1).size() <= kMaxKeptBytes) {
    bytes = file.peek(kMaxKeptBytes);
  }
  state_.files.index.addFile(file, std::move(bytes));
  if (!file.isGiven) addOtherEntry(file.path);
}

void TreeFinder::finish() {
  if (isOnDisk_) return;
  trees_.clear();
  for (const std::string& folder : candidates_) {
    if (!isOnDemand(folder, true)) consider(folder);
  }
}

bool TreeFinder::isOnDemand(std::string_view path, bool isFolder) const {
  return std::ranges::any_of(trees_, [&](const NodeTree& tree) { return tree.isOnDemand(path, isFolder); });
}

TextPtr TreeFinder::textAt(const std::string& path) const {
  return state_.files.textAt(path, state_.ledger.problems());
}

void TreeFinder::addTree(const NodeTree& tree) {
  if (trees_.size() == limits::kMaxNodeTrees)
    throw LimitExceeded{"has the files of more nodes than the limit of " +
                        std::to_string(limits::kMaxNodeTrees)};
  trees_.push_back(tree);
}

void TreeFinder::consider(const std::string& folder) {
  const auto isPartOfKnown = [&folder](const NodeTree& known) {
    return known.pathOf(places::kKubernetes) == folder;
  };
  if (std::ranges::any_of(trees_, isPartOfKnown)) return;
  std::optional<NodeTree> tree = wholeSystemAt(folder);
  if (!tree) tree = partOfSystemAt(folder);
  if (!tree) return;
  tree->givenNode = givenNode_;
  addTree(*tree);
  if (tree->extent == NodeTree::Extent::SosReport)
    state_.evidence.timestamp = std::max(state_.evidence.timestamp,
                                         timeOfSosReport(textAt(folder + "/sos_commands/date/date_--utc")));
  // `/etc/kubernetes /var/lib/etcd` are two parts of one tree.
  if (std::ranges::count(state_.evidence.trees, folder, &NodeTree::root) == 0)
    state_.evidence.trees.push_back(*tree);
}

// Returns whether the path exists. A folder that cannot be entered counts too, so that the report can say why
// nothing was found in it.
bool TreeFinder::shows(const std::string& path) const {
  const FileInfo info = isWithin(path, top_) ? state_.files.find(path) : FileInfo();
  const std::string parent(parentOf(path));
  // Access is denied to every path below such a folder, so only its direct children count.
  return info.exists() || (info.state == FileInfo::State::Denied && contains(path, "/etc/") &&
                           state_.files.find(parent).exists());
}

std::optional<NodeTree> TreeFinder::wholeSystemAt(const std::string& folder) const {
  const auto has = [&](const std::string& hostPath) { return shows(folder + hostPath); };
  const bool isAboveTop = !isWithin(folder, top_);
  if (!isAboveTop && !has("/etc") && !has("/var/lib") && !has("/sos_commands")) return std::nullopt;
  if (has("/sos_commands")) return NodeTree{folder, "", NodeTree::Extent::SosReport};
  if (has("/etc") && has("/usr") && has("/proc")) return NodeTree{folder, "", NodeTree::Extent::Machine};
  const auto hasUnit = [&](const std::string& units) {
    return has(units + "/etcd.service") || has(units + "/etcd.service.d");
  };
  const bool isNode = std::ranges::any_of(allNodePaths().manifestFolders, has) ||
                      std::ranges::any_of(allNodePaths().generatedConfigs, has) ||
                      std::ranges::any_of(allNodePaths().envFiles, has) ||
                      std::ranges::any_of(allNodePaths().configFiles, has) ||
                      std::ranges::any_of(allNodePaths().unitFolders, hasUnit) || has(places::kRevisions) ||
                      has(places::kMasterConfig) || has(places::kData);
  if (!isNode) return std::nullopt;
  return NodeTree{folder, "",
                  folder.empty() && isOnDisk_ ? NodeTree::Extent::Machine : NodeTree::Extent::Copy};
}

// Several distributions can have the same layout. The paths inside the generated file then identify the
// distribution.
std::optional<NodeTree> TreeFinder::homeOfDistributionAt(const std::string& folder) const {
  std::optional<NodeTree> tree;
  for (const Distribution& distribution : distributions()) {
    const std::string& home = distribution.paths.home;
    for (const std::string& config : distribution.paths.generatedConfigs) {
      const std::string path = folder + config.substr(home.size());
      if (home.empty() || !shows(path)) continue;
      tree = NodeTree{folder, home};
      const TextPtr text = textAt(path);
      if (text && contains(text->bytes(), "/" + std::string(leafOf(home)) + "/")) return tree;
    }
  }
  return tree;
}

std::optional<NodeTree> TreeFinder::partOfSystemAt(const std::string& folder) const {
  if (auto home = homeOfDistributionAt(folder)) return home;
  const bool hasPki = shows(folder + "/pki/etcd");
  const bool hasManifests = shows(folder + "/manifests");
  NodeTree tree{folder, places::kKubernetes};
  tree.hasManifestsAtRoot = !hasManifests && hasPki && shows(folder + "/etcd.yaml");
  const bool isNode = tree.hasManifestsAtRoot || shows(folder + "/static-pod-resources") ||
                      (hasManifests && (hasPki || holdsOneNodesPods(folder + "/manifests")));
  return isNode ? std::optional(tree) : std::nullopt;
}

// Returns whether the folder contains the static pods of a single node. A Git repository's `manifests` may
// instead contain other kinds of object, templates, or the pods of several nodes.
bool TreeFinder::holdsOneNodesPods(const std::string& folder) const {
  static const RE2 notStatic(R"((?m)^kind: *(?:[A-OQ-Z]|Po[^d]|Pod\w|P[^o])|\{\{ ?[\w.])");
  static const RE2 memberName(R"(- ["']?--name=([\w.-]+))");
  const std::vector<std::string> names = state_.files.namesIn(folder, state_.ledger.problems());
  if (std::ranges::none_of(names, [](const std::string& name) { return !componentOfFileName(name).empty(); }))
    return false;
  std::set<std::string> members;
  bool hasPod = false;
  for (const std::string& name : names) {
    const TextPtr text = textAt(folder + "/" + name);
    if (!text) continue;
    if (RE2::PartialMatch(text->bytes(), notStatic)) return false;
    if (std::string member; RE2::PartialMatch(text->bytes(), memberName, &member)) members.insert(member);
    hasPod = hasPod || saysItIsAPod(text->bytes());
  }
  return hasPod && members.size() <= 1;
}

}  // namespace etcdlint
