#include "live/etcdctl_site.h"

#include <algorithm>

#include "base/strings.h"
#include "evidence/overlay.h"
#include "model/cluster.h"
#include "model/config/instance.h"
#include "model/config/instance_search.h"
#include "model/distribution_search.h"
#include "model/hosts.h"
#include "read/document/objects.h"
#include "scan/gather.h"
#include "source/path.h"
#include "source/walk.h"
#include "value/print.h"

namespace etcdlint {
namespace {

using Words = std::vector<std::string>;

// Passes the settings as environment variables. etcdctl rejects a flag whose variable is also set, and the
// user's shell may have set any of them.
EtcdctlSite localSite(const LiveOptions& options) {
  return {[&options](const Words& endpoints, const Words& words) {
    Command command{
        {"etcdctl"},
        {{"ETCDCTL_API", "3"}, {"ETCDCTL_WRITE_OUT", "json"}, {"ETCDCTL_ENDPOINTS", join(endpoints, ",")}}};
    command.arguments.insert(command.arguments.end(), words.begin(), words.end());
    for (const auto& [name, file] : {std::pair("ETCDCTL_CACERT", options.etcdCaFile),
                                     {"ETCDCTL_CERT", options.etcdCertificateFile},
                                     {"ETCDCTL_KEY", options.etcdKeyFile}}) {
      if (!file.empty()) command.variables[name] = file;
    }
    return command;
  }};
}

// Returns etcdctl's TLS flags. A member's own certificate is also valid as a client certificate.
Words tlsFlagsOf(const Instance& instance) {
  const Words& fixed = distributionOf(instance.cluster).etcdctlFlags;
  if (!instance.config().isNull() && !fixed.empty()) return fixed;
  Words flags;
  for (const auto& [flag, setting] :
       {std::pair("--cacert=", "trusted-ca-file"), {"--cert=", "cert-file"}, {"--key=", "key-file"}}) {
    if (const Value file = instance.givenSetting(setting); file.isString())
      flags.push_back(flag + file.str());
  }
  return flags;
}

EtcdctlSite podSite(const Collector& collector, const Instance& instance) {
  const Value& pod = instance.pod();
  // OpenShift's container has all settings in variables, and kubeadm's image has no `env` program.
  const bool hasOwnContainer = itemNamed(pod["spec"]["containers"], "etcdctl").isPresent();
  const bool usesVariables = hasOwnContainer || namespaceOf(pod) == kEtcdNamespace;
  const Command start =
      collector.clientCommand({"exec", "--namespace=" + namespaceOf(pod), "pod/" + nameOf(pod),
                               hasOwnContainer ? "--container=etcdctl" : "--container=etcd", "--"});
  return {[start, usesVariables, tls = usesVariables ? Words() : tlsFlagsOf(instance)](const Words& endpoints,
                                                                                       const Words& words) {
    Command command = start;
    const Words program = usesVariables ? Words{"env", "ETCDCTL_ENDPOINTS=" + join(endpoints, ","), "etcdctl"}
                                        : Words{"etcdctl", "--endpoints=" + join(endpoints, ",")};
    for (const Words& part : {program, tls, words, {"--write-out=json"}})
      command.arguments.insert(command.arguments.end(), part.begin(), part.end());
    return command;
  }};
}

std::vector<std::string> clientUrlsOf(const Instance& instance) {
  const Words advertised = dialableUrls(instance.givenSetting("advertise-client-urls"));
  return !advertised.empty() ? advertised
                             : dialableUrls(clientUrlAt(instance.pod()["status"]["podIP"].str()));
}

}  // namespace

std::vector<std::string> dialableUrls(const Value& urls) {
  Words plain;
  const Value all = networkUrls(urls);
  for (const Value& url : all.items()) {
    if (isPlainUrl(url.str())) plain.push_back(url.str());
  }
  return plain;
}

EtcdAccessPlan planEtcdAccess(const Collector& collector) {
  if (!collector.options.etcdEndpoints.empty())
    return {{localSite(collector.options)}, collector.options.etcdEndpoints};
  MemoryFiles pods;
  std::ranges::copy_if(collector.files, std::inserter(pods, pods.end()),
                       [](const auto& file) { return leafOf(file.first) == "pods.json"; });
  const Overlay overlay(gather(pods, {}));
  const Cluster cluster(overlay);
  EtcdAccessPlan plan;
  for (const Instance* instance : recordsIn<Instance>(cluster.memo(findPodInstances))) {
    plan.sites.push_back(podSite(collector, *instance));
    for (const std::string& url : clientUrlsOf(*instance)) {
      if (std::ranges::count(plan.endpoints, url) == 0) plan.endpoints.push_back(url);
    }
  }
  return plan;
}

}  // namespace etcdlint
