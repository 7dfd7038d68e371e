#include "model/disk/node_files_search.h"

#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "base/strings.h"
#include "distribution/collection.h"
#include "distribution/distribution.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "model/cluster.h"
#include "model/config/instance.h"
#include "model/disk/addresses.h"
#include "model/disk/host_instances.h"
#include "model/disk/manifest.h"
#include "model/disk/node_files.h"
#include "model/hosts.h"
#include "model/membership/node.h"
#include "read/document/objects.h"
#include "source/path.h"

namespace etcdlint {
namespace {

bool isUsableName(const Value& name) {
  static const RE2 hostName(R"([A-Za-z0-9][\w.-]*)");
  return RE2::FullMatch(name.str(), hostName) && name.str() != "default" &&
         !name.str().starts_with("localhost");
}

// Returns the text of the pattern's capture group, with its location, or null if the pattern does not match.
Value groupIn(const TextPtr& text, const RE2& pattern) {
  re2::StringPiece found;
  if (!text || !RE2::PartialMatch(text->bytes(), pattern, &found)) return {};
  return stringAt(spanOfView(text, {found.data(), found.size()}));
}

// Returns the node's name according to etcd's settings. On OpenShift the peer certificate's path has it, even
// if the node's variables are missing.
Value nameInSettings(const Instance& instance) {
  static const RE2 peerFile(R"(/etcd-peer-([a-z0-9.-]+)\.crt$)");
  const Value file = instance.givenSetting("peer-cert-file");
  Value name = instance.givenSetting("name");
  std::string part;
  if (RE2::PartialMatch(file.str(), peerFile, &part)) return file.slice(part);
  for (const Distribution& distribution : distributions()) {
    const NodePaths& paths = distribution.paths;
    if (distribution.memberNameSuffix.empty() ||
        !contains(file.str(), paths.certificates.substr(paths.home.size()) + "/"))
      continue;
    if (RE2::FullMatch(name.str(), "(.+)" + distribution.memberNameSuffix, &part)) return name.slice(part);
  }
  return name;
}

// Returns the peer certificate's common name, which kubeadm sets to the node's name. The certificate may be a
// copy from another node, so the folder must have the same name.
Value nameOfFolderAndCertificate(const NodeFiles& files) {
  const TextPtr text = files.read("/etc/kubernetes/pki/etcd/peer.crt");
  const std::vector<LocatedCertificate> found = files.cluster.overlay().certificatesIn(text);
  if (found.empty() || found.front().certificate->commonName != chosenNameOf(files.tree->root)) return {};
  return Value::string(found.front().certificate->commonName).at(found.front().span);
}

Value nameInFiles(const NodeFiles& files) {
  static const RE2 kubeletUser(R"(system:node:([\w.-]+))");
  static const RE2 firstWord(R"((?m)^([\w.-]+)\s*$)");
  static const RE2 nameFlag(R"(--name=([\w.-]+))");
  static const RE2 peerFile(R"(/etcd-peer-([a-z0-9.-]+)\.crt)");
  const Value own = files.instances.empty() ? Value() : nameInSettings(*files.instance());
  Value hostName = groupIn(files.read("/etc/hostname"), firstWord);
  if (!isUsableName(hostName)) hostName = groupIn(files.read("/sos_commands/host/hostname"), firstWord);
  // A static pod's member has the node's name, which may differ from the host name.
  const bool isPod = !files.instances.empty() && !files.instance()->runsOnHost();
  Values names = {groupIn(files.read("/etc/kubernetes/kubelet.conf"), kubeletUser),
                  nameOfFolderAndCertificate(files), isPod ? own : Value()};
  // A manifest that is broken or was moved away still contains the name.
  for (const Manifest* manifest : recordsIn<Manifest>(files.manifests)) {
    if (manifest->component == "etcd")
      names.insert(names.end(), {groupIn(manifest->text, peerFile), groupIn(manifest->text, nameFlag)});
  }
  names.insert(names.end(), {groupIn(files.keptManifest(), peerFile), hostName, own});
  const auto found = std::ranges::find_if(names, isUsableName);
  return found != names.end() ? *found : Value();
}

// Returns the name of the Node object that has this name or address, or `name` if there is none.
Value registeredName(const Cluster& cluster, const Value& name, const Value& address) {
  const Values& nodes = cluster.objects(collections::kNodes).items();
  auto found = std::ranges::find(nodes, name.str(), nameOf);
  if (found == nodes.end())
    found = std::ranges::find_if(
        nodes, [&name](const Value& node) { return isSameHostName(nameOf(node), name.str()); });
  if (found == nodes.end() && address.isString()) {
    found = std::ranges::find_if(nodes, [&address](const Value& node) {
      const Value listed = node["status"]["addresses"];
      return std::ranges::any_of(
          listed.items(), [&address](const Value& entry) { return entry["address"].str() == address.str(); });
    });
  }
  return found == nodes.end() ? name : Value::string(nameOf(*found)).at(name.span());
}

void addInstances(NodeFiles& files) {
  const bool hasOperator = files.hasOperator();
  for (const Manifest* manifest : recordsIn<Manifest>(files.manifests)) {
    // `etcd-member` is from releases without the operator. It must not run beside the operator's manifest.
    const bool isSuperseded =
        hasOperator && nameOf(manifest->pod) == "etcd-member" && !files.instances.empty();
    if (manifest->instance != nullptr && !isSuperseded) files.instances.push_back(manifest->instance);
  }
  // If there is a static pod, a unit is left over from a package, and an environment file belongs to the pod.
  const bool hasPod =
      std::ranges::count(recordsIn<Manifest>(files.manifests), "etcd", &Manifest::component) > 0;
  if (Instance* instance = hasPod || hasOperator ? nullptr : findHostInstance(files))
    files.instances.push_back(instance);
}

}  // namespace

std::string chosenNameOf(std::string_view folder) {
  static const RE2 usual("etc|kubernetes|origin|master|var|lib");
  static const RE2 archiveEnding(R"((?:\.tar)?\.\w+!$)");
  const auto isUsual = [](std::string_view step) {
    return RE2::FullMatch(step, usual) ||
           std::ranges::any_of(distributions(), [step](const Distribution& each) {
             return !step.empty() && std::ranges::count(split(each.paths.home, '/'), step) > 0;
           });
  };
  while (isUsual(leafOf(folder))) folder = parentOf(folder);
  std::string name(folder.substr(folder.rfind('/') + 1));
  RE2::Replace(&name, archiveEnding, "");
  return name.empty() || name == "-!" ? "this node" : name;
}

Value findNodeFiles(const Cluster& cluster) {
  std::vector<NodeFiles*> all;
  std::map<std::string, int> claims;
  for (const NodeTree& tree : cluster.overlay().trees) {
    auto& files = cluster.add<NodeFiles>();
    files.tree = &tree;
    files.manifests = findManifests(files);
    addInstances(files);
    files.nodeName = nameInFiles(files);
    if (!files.instances.empty()) ++claims[files.nodeName.str()];
    all.push_back(&files);
  }
  Values list;
  for (NodeFiles* files : all) {
    // Two trees have the same name if a manifest was copied from one node to the other.
    const bool isNamedInFiles = files->nodeName.isString() && claims[files->nodeName.str()] <= 1;
    const std::string& given = files->tree->givenNode;
    // OpenShift's variables use the full name, but users often give the short one.
    const bool isShortened =
        files->hasOperator() && isNamedInFiles && isSameHostName(given, files->nodeName.str());
    files->isNameGuessed = given.empty() && !isNamedInFiles;
    if (files->isNameGuessed || (!given.empty() && !isShortened))
      files->nodeName =
          Value::string(given.empty() ? chosenNameOf(files->tree->root) : given).at(files->nodeName.span());
    const bool joinsByAddress = isNamedInFiles && given.empty() && !files->instances.empty();
    files->nodeName = registeredName(cluster, files->nodeName,
                                     joinsByAddress ? advertisedAddress(*files->instance()) : Value());
    for (Instance* instance : files->instances) instance->nodeName = files->nodeName;
    list.push_back(files->self());
  }
  std::ranges::stable_sort(list, {}, [](const Value& files) { return files.asRecord()->label().str(); });
  // The list is always partial, because a node's files do not say how many nodes there are.
  return Value::list(std::move(list), {std::string(missing::kNodeFiles)});
}

Value nodeNameOfLoose(const Instance& instance) {
  const Span& span = instance.origin.span();
  const std::string given = instance.cluster.files().nodeOfFile(span.text->name());
  if (!given.empty()) return Value::string(given).at(span);
  const Value name = nameInSettings(instance);
  return isUsableName(name) ? registeredName(instance.cluster, name, advertisedAddress(instance))
                            : Value::unknown(missing::kNodeOfFile);
}

Value nodeHoldingFile(const Cluster& cluster, const std::string& fileName) {
  const std::string path = cluster.files().pathOfFile(fileName);
  for (const NodeFiles* files : recordsIn<NodeFiles>(cluster.memo(findNodeFiles))) {
    if (!path.empty() && !files->tree->root.empty() && isWithin(path, files->tree->root))
      return files->nodeName;
  }
  return {};
}

LedgerEntry ledgerEntryOf(const NodeFiles& files) {
  const std::string name = files.cluster.files().find(files.tree->root).name;
  const bool isSos = files.tree->extent == NodeTree::Extent::SosReport;
  return {name.empty() ? files.tree->root + "/" : name, 0, 0, Use::Used,
          (isSos ? "a sosreport of " : "the files of ") + files.nodeName.str()};
}

}  // namespace etcdlint
