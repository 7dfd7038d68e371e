#include "live/api_calls.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "base/strings.h"
#include "distribution/missing.h"
#include "evidence/collected.h"
#include "live/scrub.h"
#include "model/config/instance_search.h"
#include "model/openshift/status.h"
#include "read/document/objects.h"
#include "value/edit.h"
#include "value/print.h"

namespace etcdlint {
namespace {

// Rules look at the last hour of a log, which normally fits in this many lines. A failing member may log
// more, but then its last lines show the failure.
constexpr std::string_view kLogLines = "20000";
constexpr std::string_view kOperatorNamespace = "openshift-etcd-operator";

struct ApiCall {
  std::vector<std::string> arguments;
  std::string file;
  std::string evidence;
  bool mayBeAbsent = false;
  Value listedPrefixes = {};
};
using ApiCalls = std::vector<ApiCall>;

// Returns whether a name from the cluster or from a rule is safe to put in a URL, an argument or a path.
bool isPlainName(std::string_view name) {
  static const RE2 pattern("[A-Za-z0-9][A-Za-z0-9.-]*");
  return RE2::FullMatch(name, pattern);
}

std::string folderOfGroup(const Collection& collection) {
  return (collection.ns.empty() ? "cluster-scoped-resources/" : "namespaces/" + collection.ns + "/") +
         collection.group + "/";
}

// Returns the call that gets the whole collection, or the one object with this name. Every kind that the
// model reads is in API version v1.
ApiCall rawCall(const Collection& collection, const std::string& name = "") {
  const std::string resource = lowerAscii(collection.kind) + "s" + (name.empty() ? "" : "/" + name);
  const std::string url = (collection.group == "core" ? "/api/v1/" : "/apis/" + collection.group + "/v1/") +
                          (collection.ns.empty() ? "" : "namespaces/" + collection.ns + "/") + resource;
  return {{"get", "--raw", url},
          folderOfGroup(collection) + resource + ".json",
          collection.missing,
          !name.empty()};
}

Collection operatorPods() {
  return {"core", "Pod", std::string(kOperatorNamespace), "", std::string(missing::kContainerLogs)};
}

ApiCalls openShiftCalls() {
  using namespace collections;
  ApiCalls calls;
  for (const Collection& whole : {kClusterVersions, kInfrastructures, kNetworks, kClusterOperators,
                                  kEtcdOperator, kApiServerOperator, kMasterPools, kEtcdPods, kEtcdConfigMaps,
                                  kEtcdSecrets, kGuardBudgets, kOperatorEvents, operatorPods()})
    calls.push_back(rawCall(whole));
  // These namespaces contain much that is unrelated to etcd, so only the named objects are read.
  const std::vector<std::pair<Collection, std::vector<std::string>>> named = {
      {kBootstrapStatus, {"bootstrap"}},
      {kInstallConfig, {"cluster-config-v1"}},
      {kConfigSecrets, {"etcd-signer", "etcd-metric-signer", "etcd-client", "etcd-metric-client"}},
      {kOpenShiftApiConfigMaps, {"config", "etcd-serving-ca"}},
      {kOpenShiftApiSecrets, {"etcd-client"}},
      {kOAuthApiDeployments, {"apiserver"}},
      {kOAuthApiConfigMaps, {"etcd-serving-ca"}},
      {kOAuthApiSecrets, {"etcd-client"}}};
  for (const auto& [collection, names] : named) {
    for (const std::string& name : names) calls.push_back(rawCall(collection, name));
  }
  return calls;
}

ApiCall staticPodsCall() {
  ApiCall call = rawCall(collections::kSystemEtcdPods);
  call.arguments.back() += "?labelSelector=component+in+(etcd,kube-apiserver)";
  call.listedPrefixes =
      stringList({collections::kSystemEtcdPods.namePrefix, collections::kSystemApiPods.namePrefix});
  return call;
}

// A rule may ask for any kind, so the client has to look up its resource.
void addCallsOfRules(const InputPlan& inputPlan, ApiCalls& calls) {
  for (const Collection& collection : inputPlan.collections) {
    const std::string kind = lowerAscii(collection.kind);
    const std::string file = folderOfGroup(collection) + kind + ".json";
    const bool isPlain = isPlainName(kind) && isPlainName(collection.group) &&
                         (collection.ns.empty() || isPlainName(collection.ns));
    if (!isPlain || std::ranges::count(calls, file, &ApiCall::file) > 0) continue;
    calls.push_back(
        {{"get", kind + (collection.group == "core" ? "" : "." + collection.group),
          collection.ns.empty() ? "--all-namespaces" : "--namespace=" + collection.ns, "--output=json"},
         file,
         collection.missing});
  }
}

void perform(Collector& collector, const ApiCalls& calls) {
  std::vector<Command> commands;
  for (const ApiCall& call : calls) commands.push_back(collector.clientCommand(call.arguments));
  std::vector<ChildResult> results = collector.run(commands);
  for (size_t i = 0; i < calls.size(); ++i) {
    const ApiCall& call = calls[i];
    auto& [output, failure] = results[i];
    const bool isLog = call.file.ends_with(".log");
    const Value document = failure || isLog ? Value() : documentIn(output);
    if (!failure && isLog) {
      collector.files[call.file] = scrubText(output);
    } else if (document["kind"].isString()) {
      collector.files[call.file] =
          toJson(withField(scrubObjects(document), {"metadata", kListedPrefixes}, call.listedPrefixes)) +
          "\n";
    } else if (!call.mayBeAbsent || !contains(failure.value_or(""), "(NotFound)")) {
      collector.fail(join(call.arguments, " "), failure.value_or("the response is not a Kubernetes object"),
                     {call.evidence});
    }
  }
}

Values objectsRead(const Collector& collector, const Collection& collection) {
  const auto file = collector.files.find(rawCall(collection).file);
  return file != collector.files.end() ? objectsIn(documentIn(file->second)) : Values();
}

void addRevisionCalls(const Collector& collector, ApiCalls& calls) {
  for (const Value& object : objectsRead(collector, collections::kApiServerOperator)) {
    for (const int64_t number : revisionsInUse(object["status"])) {
      const std::string suffix = "-" + std::to_string(number);
      calls.insert(calls.end(), {rawCall(collections::kKubeApiConfigMaps, "config" + suffix),
                                 rawCall(collections::kKubeApiConfigMaps, "etcd-serving-ca" + suffix),
                                 rawCall(collections::kKubeApiSecrets, "etcd-client" + suffix)});
    }
  }
}

ApiCall logCall(const Value& pod, const std::string& container, bool isPrevious) {
  const std::string path = "namespaces/" + namespaceOf(pod) + "/pods/" + nameOf(pod) + "/";
  const std::string query = "container=" + container +
                            "&timestamps=true&tailLines=" + std::string(kLogLines) +
                            (isPrevious ? "&previous=true" : "");
  return {{"get", "--raw", "/api/v1/" + path + "log?" + query},
          path + container + "/" + container + "/logs/" + (isPrevious ? "previous.log" : "current.log"),
          std::string(missing::kContainerLogs)};
}

void addLogCalls(const Value& pod, const std::set<std::string>& containers, ApiCalls& calls) {
  if (!isPlainName(nameOf(pod)) || !isPlainName(namespaceOf(pod))) return;
  for (const auto& [specs, statuses] :
       {std::pair("initContainers", "initContainerStatuses"), {"containers", "containerStatuses"}}) {
    for (const std::string& name : containers) {
      if (itemNamed(pod["spec"][specs], name).isNull() || !isPlainName(name)) continue;
      calls.push_back(logCall(pod, name, false));
      if (itemNamed(pod["status"][statuses], name)["lastState"]["terminated"].isPresent())
        calls.push_back(logCall(pod, name, true));
    }
  }
}

void addLogCalls(const Collector& collector, const InputPlan& inputPlan, ApiCalls& calls) {
  std::set<std::string> containers = {"etcd"};
  for (const Signature& signature : inputPlan.signatures)
    containers.insert(signature.containers.begin(), signature.containers.end());
  for (const Collection& collection :
       {collections::kEtcdPods, collections::kSystemEtcdPods, operatorPods()}) {
    for (const Value& pod : objectsRead(collector, collection)) {
      if (isEtcdPod(pod) || collection.ns == kOperatorNamespace) addLogCalls(pod, containers, calls);
    }
  }
}

}  // namespace

std::optional<std::string> readFromApi(Collector& collector, const InputPlan& inputPlan) {
  // The first call runs alone, so that a login happens once.
  const ChildResult groups = collector.run({collector.clientCommand({"get", "--raw", "/apis"})}).front();
  if (groups.failure) return groups.failure;
  const Value listed = documentIn(groups.output)["groups"];
  if (!listed.is(Kind::List)) return "the response is not from a Kubernetes API server";
  const bool isOpenShift = itemNamed(listed, collections::kClusterVersions.group).isPresent();
  ApiCalls first = isOpenShift ? openShiftCalls() : ApiCalls{staticPodsCall()};
  first.insert(first.begin(), {rawCall(collections::kNodes), rawCall(collections::kSigningRequests)});
  addCallsOfRules(inputPlan, first);
  perform(collector, first);

  ApiCalls second;
  addRevisionCalls(collector, second);
  addLogCalls(collector, inputPlan, second);
  perform(collector, second);
  return std::nullopt;
}

}  // namespace etcdlint
