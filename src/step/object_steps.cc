#include "step/object_steps.h"

#include "base/strings.h"
#include "model/config/instance_search.h"
#include "model/membership/member_search.h"
#include "model/pki/ca_bundle.h"
#include "read/document/objects.h"
#include "step/manifest_steps.h"
#include "step/node_steps.h"
#include "step/ownership.h"
#include "value/edit.h"

namespace etcdlint {
namespace {

// Returns the result of applying `object` over `before`. The API server keeps the status, and `kubectl apply`
// keeps the fields that it did not set itself.
Value appliedOver(const Value& before, Value object, bool isWhole) {
  if (object["status"].entries().empty() || !isWhole)
    object = withField(object, {"status"}, before["status"]);
  Value metadata = mergedMaps(before["metadata"], object["metadata"]);
  for (const std::string_view key : {"labels", "annotations"})
    metadata = withField(
        metadata, {key},
        isWhole ? object["metadata"][key] : mergedMaps(before["metadata"][key], object["metadata"][key]));
  object = withField(object, {"metadata"}, metadata);
  return isWhole ? object : withField(object, {"spec"}, mergedMaps(before["spec"], object["spec"]));
}

// kube-apiserver reads the copy that its operator makes for the next revision.
void copyIntoLatestRevision(Simulation& simulation, const Cluster& cluster, const Collection& collection,
                            const Value& object) {
  const int64_t latest =
      cluster.object(collections::kApiServerOperator, "cluster")["status"]["latestAvailableRevision"].asInt();
  const std::string name = nameOf(object) + "-" + std::to_string(latest);
  if (collection.ns == collections::kKubeApiConfigMaps.ns && cluster.object(collection, name).isPresent())
    simulation.overlay.putObject(
        withField(object, {"metadata", "name"}, Value::string(name).at(object["metadata"]["name"].span())));
}

// Requires the evidence that the rules compare this object with.
void needCounterparts(Simulation& simulation, const Cluster& cluster, const Value& object) {
  if (namespaceOf(object).empty() && object["kind"].str() != "Node") return;
  simulation.requirements.need(cluster.objects(collections::kNodes));
  simulation.requirements.need(cluster.memo(findMembers));
  if (object["kind"].str() == "Secret" && namespaceOf(object) == kEtcdNamespace)
    simulation.requirements.need(cluster.memo(findBundles));
}

// Returns the collection that the object belongs to, or null if neither the model nor a rule reads it.
const Collection* collectionFor(const Simulation& simulation, const Cluster& cluster, const Value& object) {
  const auto found = std::ranges::find_if(simulation.collections, [&](const Collection& collection) {
    // Helm charts often omit the namespace, which is chosen at installation.
    const bool isOnlyGuessed = namespaceOf(object).empty() && !collection.ns.empty();
    return belongsTo(object, collection) &&
           (!isOnlyGuessed || cluster.object(collection, nameOf(object)).isPresent());
  });
  return found != simulation.collections.end() ? &*found : nullptr;
}

// Applies one object. Returns false if it is unrelated to etcd.
bool applyObject(Simulation& simulation, const Value& written, const Value& givenNode, bool isWhole) {
  if (isStaticPod(written)) {
    applyStaticPod(simulation, written, givenNode);
    return true;
  }
  const Cluster cluster(simulation.overlay);
  const Collection* collection = collectionFor(simulation, cluster, written);
  if (collection == nullptr) {
    refuseIfItMayMatter(written);
    return false;
  }
  const Values& known = cluster.objects(*collection).items();
  const auto same = std::ranges::find_if(known, [&](const Value& other) {
    return nameOf(other) == nameOf(written) &&
           (!collection->ns.empty() || namespaceOf(other) == namespaceOf(written));
  });
  const Value before = same != known.end() ? *same : Value();
  Value object = before.isPresent() ? appliedOver(before, written, isWhole) : written;
  if (!object["apiVersion"].isString())
    throw SyntaxError{written.span(), titleOf(written) + " has no apiVersion"};
  refuseUnjudgedChanges(before, object);
  needCounterparts(simulation, cluster, object);
  if (before.isPresent()) noteOwner(simulation, cluster, before, written["metadata"]["name"].span());
  copyIntoLatestRevision(simulation, cluster, *collection, object);
  simulation.overlay.putObject(object);
  return true;
}

void deleteFound(Simulation& simulation, const Cluster& cluster, const Value& object) {
  if (isStaticPod(object)) {
    simulation.notice(
        "no-effect", simulation.argument.span(),
        titleOf(object) +
            " only mirrors a static pod: deleting it stops nothing, and the kubelet recreates it");
    return;
  }
  needCounterparts(simulation, cluster, object);
  noteOwner(simulation, cluster, object, simulation.argument.span());
  if (object["kind"].str() == "Node") retireNode(simulation, nameOf(object));
  simulation.overlay.removeObject(object);
}

bool isCalled(const Collection& collection, const std::string& word) {
  static const std::map<std::string, std::string> kShortNames = {
      {"cm", "ConfigMap"}, {"no", "Node"}, {"po", "Pod"}, {"pdb", "PodDisruptionBudget"}};
  const auto full = kShortNames.find(word);
  return full != kShortNames.end()
             ? full->second == collection.kind
             : collection.isFiledAs(collection.group, collection.ns, word.substr(0, word.find('.')));
}

void deleteNamed(Simulation& simulation, const std::string& kind, const std::string& ns,
                 const std::string& name) {
  const Cluster cluster(simulation.overlay);
  bool isRead = false;
  Values found;
  Value gap;
  for (const Collection& collection : simulation.collections) {
    if (!isCalled(collection, lowerAscii(kind)) || !name.starts_with(collection.namePrefix) ||
        (!ns.empty() && !collection.ns.empty() && ns != collection.ns))
      continue;
    isRead = true;
    const Value& objects = cluster.objects(collection);
    if (objects.isPartial()) gap = objects;
    for (const Value& object : objects.items()) {
      const bool isMeant =
          nameOf(object) == name && (ns.empty() || namespaceOf(object).empty() || namespaceOf(object) == ns);
      if (isMeant && std::ranges::count(found, namespaceOf(object), namespaceOf) == 0)
        found.push_back(object);
    }
  }
  const std::string title = kind + " " + name + (ns.empty() ? "" : " in " + ns);
  if (!isRead) simulation.fail("no rule reads " + title + ", so its deletion cannot be checked");
  if (found.size() > 1)
    simulation.fail("there is a " + title + " in several namespaces; use KIND/NAMESPACE/NAME");
  if (found.empty()) {
    simulation.require(gap, title);
    simulation.fail("there is no " + title);
  }
  deleteFound(simulation, cluster, found.front());
}

// Simulates the eviction of a guard pod as a drain. A drain evicts the guard to ask whether the member may
// stop.
void evict(Simulation& simulation, const Cluster& cluster, const Value& request) {
  const std::string name = request["name"].str();
  const Value pod =
      request["namespace"].str() == kEtcdNamespace ? cluster.object(collections::kEtcdPods, name) : Value();
  simulation.require(pod, "the pod " + name);
  if (!pod.isPresent() || !contains(name, "guard-"))
    throw SyntaxError{request["name"].span(), "only the eviction of one of etcd's guard pods can be checked"};
  drainNode(simulation, pod["spec"]["nodeName"]);
}

bool applyRequest(Simulation& simulation, const Value& request, const Value& givenNode) {
  const Value operation = request["operation"];
  const std::string kind = request["kind"]["kind"].str();
  if (operation.str() == "DELETE") {
    const Value old = request["oldObject"];
    deleteNamed(simulation, kind.empty() ? old["kind"].str() : kind, request["namespace"].str(),
                request["name"].isString() ? request["name"].str() : nameOf(old));
    return true;
  }
  if (kind == "Eviction") {
    evict(simulation, Cluster(simulation.overlay), request);
    return true;
  }
  const Values objects = objectsIn(request["object"]);
  if ((operation.str() != "CREATE" && operation.str() != "UPDATE") || objects.size() != 1)
    throw SyntaxError{operation.span(),
                      "expected a CREATE or UPDATE request that contains one object, or a DELETE request"};
  Value object = objects.front();
  if (namespaceOf(object).empty())
    object = withField(object, {"metadata", "namespace"}, request["namespace"]);
  return applyObject(simulation, object, givenNode, true);
}

}  // namespace

bool isAdmissionReview(const Value& document) { return document["kind"].str() == "AdmissionReview"; }

void applyDocuments(Simulation& simulation, const Values& documents, const Value& givenNode) {
  int64_t applied = 0;
  Values unread;
  for (const Value& document : documents) {
    simulation.overlay.assumed.stepByAppliedFile[document.span().text->name()] = simulation.number;
    const Values objects = isAdmissionReview(document) ? Values{document} : objectsIn(document);
    if (objects.empty() && !isObjectList(document))
      throw SyntaxError{document.span(), "this is not a Kubernetes object: it has no 'kind' and 'metadata'"};
    for (const Value& object : objects) {
      const bool isReview = isAdmissionReview(object);
      if (isReview ? applyRequest(simulation, object["request"], givenNode)
                   : applyObject(simulation, object, givenNode, false)) {
        ++applied;
      } else {
        unread.push_back(isReview ? object["request"]["object"] : object);
      }
    }
  }
  const std::string which =
      unread.empty()
          ? "it contains no objects"
          : "no rule reads " + titleOf(unread.front()) +
                (unread.size() > 1 ? " or the " + countOf(std::ssize(unread) - 1, "other object") : "");
  if (applied == 0) simulation.fail("nothing in it can be checked: " + which);
  if (!unread.empty()) simulation.notice("not-judged", unread.front().span(), "ignored, because " + which);
  simulation.judge();
}

void deleteObject(Simulation& simulation) {
  const std::vector<std::string_view> parts = split(simulation.argument.str(), '/');
  if (parts.size() < 2 || parts.size() > 3 || parts.front().empty() || parts.back().empty())
    simulation.fail("expected KIND/NAMESPACE/NAME or KIND/NAME, not '" + simulation.argument.str() + "'");
  deleteNamed(simulation, std::string(parts.front()), std::string(parts.size() == 3 ? parts[1] : ""),
              std::string(parts.back()));
  simulation.judge();
}

}  // namespace etcdlint
