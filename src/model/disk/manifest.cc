#include "model/disk/manifest.h"

#include <re2/re2.h>

#include <algorithm>

#include "base/address.h"
#include "base/strings.h"
#include "distribution/distribution.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "model/cluster.h"
#include "model/config/container.h"
#include "model/config/instance.h"
#include "model/config/instance_search.h"
#include "model/disk/node_files.h"
#include "model/hosts.h"
#include "model/membership/pod.h"
#include "read/document/documents.h"
#include "read/document/objects.h"
#include "read/settings/file_kinds.h"
#include "value/print.h"

namespace etcdlint {
namespace {

Value faultAt(const Value& place, const std::string& words) { return Value::string(words).at(place.span()); }

// Returns the first mistake that is valid YAML but not a valid container, or null.
Value faultOfContainer(const Value& container, const Value& volumes) {
  for (const Value& words : {container["command"], container["args"]}) {
    if (words.isPresent() && !words.is(Kind::List)) return faultAt(words, "has a command that is not a list");
    for (const Value& word : words.items()) {
      if (!word.isString() && !word.isNull()) return faultAt(word, "has an argument that is not a string");
    }
  }
  const Value variables = container["env"];
  for (const Value& entry : variables.items()) {
    if (entry["value"].isPresent() && !entry["value"].isString())
      return faultAt(entry["value"], "gives " + entry["name"].str() + " a value that needs quotes");
  }
  const Value mounts = container["volumeMounts"];
  for (const Value& mount : mounts.items()) {
    if (itemNamed(volumes, mount["name"].str()).isNull())
      return faultAt(mount["name"],
                     "mounts a volume named '" + mount["name"].str() + "' that it does not declare");
  }
  return {};
}

void parseManifest(Manifest& manifest) {
  Problems problems;
  // The kubelet reads only the first document.
  const Values documents = readDocuments(manifest.text, problems);
  if (documents.empty() || (!problems.empty() && !contains(manifest.text->bytes(), "\n---"))) {
    manifest.fault = problems.empty() ? faultAt(manifest.name, "is empty")
                                      : Value::string("does not parse: " + problems.front().message)
                                            .at(spanOfProblem(manifest.text, problems.front()));
    return;
  }
  manifest.fault = faultOfPod(documents.front());
  if (documents.front()["kind"].str() == "Pod" && !documents.front()["spec"]["containers"].items().empty())
    manifest.pod = documents.front();
}

// Sets the manifest's component and instance. A pod counts as etcd only if it starts a server, because backup
// pods use the name too.
void identify(Manifest& manifest, const NodeFiles& files) {
  static const RE2 component("(?:master-)?(kube-(?:apiserver|controller-manager|scheduler))");
  if (manifest.pod.isNull()) {
    manifest.component = componentOfFileName(manifest.name.str());
    return;
  }
  RE2::FullMatch(nameOf(manifest.pod), component, &manifest.component);
  if (!contains(nameOf(manifest.pod), "etcd") && etcdContainerOf(manifest.pod).isNull()) return;
  Instance& instance = addPodInstance(files.cluster, manifest.pod);
  instance.origin = manifest.name.at(instance.origin.span());
  instance.source = Instance::Source::Manifest;
  instance.files = &files;
  if (serverCallOf(instance) == nullptr && !isEtcdPod(manifest.pod)) return;
  manifest.component = "etcd";
  manifest.instance = &instance;
}

Value definesEtcd(const Manifest& manifest) {
  const Value defined = manifest.defines();
  return Value::boolean(defined.str() == "etcd" || defined.str().starts_with("etcd "));
}

Value hasDuplicate(const Manifest& manifest) {
  return Value::boolean(manifest.files->countValidManifests(manifest.defines().str()) >
                        (manifest.isValid() ? 1 : 0));
}

void addApplied(const NodeFiles& files, const Value& name, const Value& pod, ListBuilder& manifests) {
  auto& manifest = files.cluster.add<Manifest>();
  manifest.files = &files;
  manifest.text = pod.span().text;
  manifest.name = name.at(pod.span());
  manifest.pod = pod;
  manifest.fault = faultOfPod(pod);
  identify(manifest, files);
  manifests.add(manifest.self());
}

}  // namespace

Value Manifest::defines() const {
  if (instance == nullptr) return Value::string(component.empty() ? nameOf(pod) : component);
  // A second etcd on the node, such as one for events, has its own ports.
  const Value urls = networkUrls(instance->givenSetting("listen-peer-urls"));
  const std::string port =
      urls.items().empty() ? "2380" : std::string(Url::split(urls.items().front().str()).port);
  return Value::string(port == "2380" || nameOf(pod) == "etcd" ? "etcd" : "etcd at port " + port);
}

Value faultOfPod(const Value& pod) {
  if (pod["kind"].str() != "Pod" || pod["apiVersion"].str() != "v1")
    return faultAt(pod["kind"], "is not a v1 Pod");
  if (nameOf(pod).empty()) return faultAt(pod["metadata"], "gives the pod no name");
  if (pod["spec"]["containers"].items().empty())
    return faultAt(pod["spec"]["containers"], "lists no container");
  for (const Value& container : containerSpecsOf(pod)) {
    if (Value fault = faultOfContainer(container, pod["spec"]["volumes"]); !fault.isNull()) return fault;
  }
  return Value::string("");
}

Value findManifests(const NodeFiles& files) {
  static const RE2 usualName(R"([^.]*\.(?:ya?ml|json|manifest))");
  ListBuilder manifests;
  const auto& byTree = files.cluster.assumed().manifestsByTree;
  const Value applied =
      Value::map(byTree.contains(files.tree->root) ? byTree.at(files.tree->root) : Entries());
  for (const auto& [name, pod] : applied.entries()) addApplied(files, name, pod, manifests);
  if (std::ranges::none_of(allNodePaths().manifestFolders,
                           [&files](const std::string& folder) { return files.find(folder).exists(); }))
    manifests.add(Value::unknown(missing::kStaticPods));
  for (const std::string& folder : allNodePaths().manifestFolders) {
    std::vector<std::string> names = files.namesIn(folder);
    std::ranges::stable_sort(names, {}, [](const std::string& name) {
      return std::tuple(componentOfFileName(name).empty(), !RE2::FullMatch(name, usualName),
                        contains(name, "-member"));
    });
    for (const std::string& name : names) {
      const FileInfo info = files.find(folder + "/" + name);
      const bool isOther = files.tree->hasManifestsAtRoot &&
                           (componentOfFileName(name).empty() || !RE2::FullMatch(name, usualName));
      if (name.starts_with('.') || info.state == FileInfo::State::Folder || isOther ||
          applied.find(name) != nullptr)
        continue;
      const TextPtr text = files.read(folder + "/" + name);
      if (!text) {
        manifests.add(Value::unknown(info.state == FileInfo::State::Unseen ? missing::kNodeFiles
                                                                           : missing::kPermission));
        continue;
      }
      auto& manifest = files.cluster.add<Manifest>();
      manifest.files = &files;
      manifest.text = text;
      manifest.name = Value::string(name).at(spanOfFirstLine(text));
      parseManifest(manifest);
      identify(manifest, files);
      manifests.add(manifest.self());
    }
  }
  return manifests.build();
}

const RecordType& Manifest::recordType() {
  using F = FieldsOf<Manifest>;
  static const RecordType type = {
      "Manifest",
      "A file in a node's static-pod folder. The kubelet loads every file whose name does not start with a "
      "dot.",
      {
          F::field("name", "string", "The file's name.", &Manifest::name),
          F::field("fault", "string",
                   "Why the kubelet would reject it, as a phrase such as `is empty`. Empty if it is valid.",
                   &Manifest::fault),
          F::field("isValid", "bool", "The kubelet would accept it.",
                   [](const Manifest& m) { return Value::boolean(m.isValid()); }),
          F::field("isMeantAsPod", "bool", "Its name or its text shows that it is meant to be a pod.",
                   [](const Manifest& m) {
                     return Value::boolean(!m.component.empty() || saysItIsAPod(m.text->bytes()));
                   }),
          F::field("defines", "string",
                   "The component, such as `etcd` or `kube-apiserver`, or else its pod's name. Two manifests "
                   "with the same value cannot both run.",
                   &Manifest::defines),
          F::field("definesEtcd", "bool", "It defines an etcd server, on any port.", definesEtcd),
          F::field("hasDuplicate", "bool",
                   "Another manifest on the node is valid and defines the same thing. False unless proven.",
                   hasDuplicate),
          F::field("revision", "int?", "The number in its `revision` label.",
                   [](const Manifest& m) { return revisionOfPod(m.pod); }),
          F::field("mountedRevision", "int?", "The etcd revision whose folder it mounts.",
                   [](const Manifest& m) { return mountedRevisionOf(m.pod); }),
      }};
  return type;
}

}  // namespace etcdlint
