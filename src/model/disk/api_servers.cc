#include "model/disk/api_servers.h"

#include <re2/re2.h>

#include <algorithm>

#include "distribution/collection.h"
#include "distribution/missing.h"
#include "model/cluster.h"
#include "model/config/api_server.h"
#include "model/config/container.h"
#include "model/config/endpoint.h"
#include "model/disk/certificate_files.h"
#include "model/disk/manifest.h"
#include "model/disk/mounts.h"
#include "model/disk/node_files.h"
#include "model/hosts.h"
#include "model/membership/pod.h"
#include "read/document/documents.h"
#include "read/document/objects.h"
#include "source/path.h"

namespace etcdlint {
namespace {

// Returns the pod in the node's kube-apiserver manifest, or null if there is none.
Value kubeApiServerPod(const NodeFiles& files) {
  for (const Manifest* manifest : recordsIn<Manifest>(files.manifests)) {
    if (manifest->component == "kube-apiserver" && !manifest->pod.isNull()) return manifest->pod;
  }
  return {};
}

Value firstContainerOf(const Value& pod) {
  const Value containers = pod["spec"]["containers"];
  return containers.items().empty() ? Value() : containers.items().front();
}

struct EtcdAccess {
  Value urls;
  Value authorities;  // These three are paths on the node.
  Value certificate;
  Value key;
};

ApiServer& addServerOn(const NodeFiles& files, const std::string& name, const EtcdAccess& access) {
  auto& server = files.cluster.add<ApiServer>();
  server.name = name;
  server.origin = name + " on " + files.nodeName.str();
  server.nodeName = files.nodeName;
  server.urls = networkUrls(orUnknown(access.urls, missing::kNodeFiles));
  server.makeBundle = [&files, access] { return addBundleAt(files, access.authorities, {"serving"}); };
  server.makeCertificate = [&files, access](const Value& self) {
    return addCertificateAt(files, access.certificate, access.key, "client", self);
  };
  return server;
}

// Adds an OpenShift 4 API server, which has its settings in its revision's folder.
Value addRevisionedServer(const NodeFiles& files, const Value& pod) {
  const std::string folder = itemNamed(pod["spec"]["volumes"], "resource-dir")["hostPath"]["path"].str();
  const TextPtr text = files.read(folder + "/configmaps/config/config.yaml");
  if (!text) return Value::unknown(missing::kNodeFiles);
  const auto path = [&folder](const char* below) { return Value::string(folder + below); };
  ApiServer& server =
      addServerOn(files, "kube-apiserver",
                  {etcdUrlsInConfig(readEmbedded(text, files.cluster.problems())),
                   path("/configmaps/etcd-serving-ca/ca-bundle.crt"), path("/secrets/etcd-client/tls.crt"),
                   path("/secrets/etcd-client/tls.key")});
  const Value latest =
      files.cluster.object(collections::kApiServerOperator, "cluster")["status"]["latestAvailableRevision"];
  server.isLatest = revisionOfPod(pod).asInt() >= latest.asInt();
  return server.self();
}

Value addMasterServer(const NodeFiles& files) {
  const Value client = files.masterConfig()["etcdClientInfo"];
  if (!client.isPresent()) return {};
  const auto path = [&client](const char* key) {
    Value name = client[key];
    if (name.str().empty() || name.str().starts_with('/')) return name;
    return Value::string(std::string(parentOf(places::kMasterConfig)) + "/" + name.str()).at(name.span());
  };
  return addServerOn(files, "the master", {client["urls"], path("ca"), path("certFile"), path("keyFile")})
      .self();
}

}  // namespace

Value readKubeApiServerFlags(const NodeFiles& files) {
  const Value container = firstContainerOf(kubeApiServerPod(files));
  Entries flags;
  // Some images start it as a subcommand.
  for (const char* program : {"kube-apiserver", "hyperkube"}) {
    for (const shell::Call& call : readContainer(files.cluster, container, program).trace.calls) {
      for (const Flag& flag : flagsOf(call).given) flags.emplace_back(flag.name, flag.value);
    }
  }
  return Value::map(std::move(flags));
}

Value kubeApiServerFile(const NodeFiles& files, std::string_view flag) {
  const Value pod = kubeApiServerPod(files);
  return hostPathOf(pod, firstContainerOf(pod), files.kubeApiServerFlags()[flag]);
}

std::vector<ServerFile> filesOfKubeApiServer(const NodeFiles& files) {
  std::vector<ServerFile> named;
  for (const char* flag : {"etcd-cafile", "etcd-certfile", "etcd-keyfile", "tls-cert-file",
                           "tls-private-key-file", "client-ca-file"})
    named.push_back({flag, files.kubeApiServerFlags()[flag], kubeApiServerFile(files, flag)});
  return named;
}

Value findApiServersOn(const NodeFiles& files) {
  ListBuilder servers;
  servers.add(addMasterServer(files));
  const Value pod = kubeApiServerPod(files);
  if (const Value urls = files.kubeApiServerFlags()["etcd-servers"]; !urls.isNull()) {
    servers.add(
        addServerOn(files, "kube-apiserver",
                    {urls, kubeApiServerFile(files, "etcd-cafile"), kubeApiServerFile(files, "etcd-certfile"),
                     kubeApiServerFile(files, "etcd-keyfile")})
            .self());
  } else if (namespaceOf(pod) == "openshift-kube-apiserver") {
    servers.add(addRevisionedServer(files, pod));
  }
  return servers.build();
}

Value localEtcdUrls(const NodeFiles& files) {
  Values urls;
  for (const ApiServer* server : recordsIn<ApiServer>(files.apiServers())) {
    std::ranges::copy_if(server->urls.items(), std::back_inserter(urls),
                         [](const Value& url) { return isLoopbackHost(hostOfUrl(url).str()); });
  }
  return Value::list(std::move(urls));
}

}  // namespace etcdlint
