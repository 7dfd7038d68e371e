#include "model/api_server.h"

#include "model/bundle.h"
#include "model/certificate_search.h"
#include "model/container.h"
#include "model/endpoint.h"
#include "model/evidence.h"
#include "model/hosts.h"
#include "model/missing.h"
#include "model/state.h"
#include "read/documents.h"

namespace etcdlint {
namespace {

Value urlsInConfig(const ApiServer& server) {
  const Value text =
      server.cluster.object(*server.configMaps, "config" + server.suffix)["data"]["config.yaml"];
  if (!text.isString()) return Value::unknown(missing::kApiServers);
  const Value config = readEmbedded(textOf(text), server.cluster.evidence().problems);
  const Value urls = config["apiServerArguments"]["etcd-servers"];
  return networkUrls(
      orUnknown(urls.isPresent() ? urls : config["storageConfig"]["urls"], missing::kApiServers));
}

Value urlsInFlags(const ApiServer& server) {
  Values urls;
  for (const Value& spec : containerSpecsOf(server.deployment["spec"]["template"])) {
    for (const shell::Call& call : readContainer(server.cluster, spec, server.name).trace.calls) {
      for (const Flag& flag : flagsOf(call).given) {
        if (flag.name.str() != "etcd-servers") continue;
        if (flag.value.isUnknown()) return flag.value;
        urls.push_back(flag.value);
      }
    }
  }
  return urls.empty() ? Value::unknown(missing::kApiServers)
                      : networkUrls(Value::list(urls).at(urls.front().span()));
}

ApiServer& addServer(const Cluster& cluster, const char* name, const Collection& configMaps,
                     const Collection& secrets) {
  auto& server = cluster.add<ApiServer>();
  server.name = server.origin = name;
  server.configMaps = &configMaps;
  server.secrets = &secrets;
  return server;
}

void addKubeApiServers(const Cluster& cluster, ListBuilder& servers) {
  const auto add = [&cluster]() -> ApiServer& {
    return addServer(cluster, "kube-apiserver", collections::kKubeApiConfigMaps,
                     collections::kKubeApiSecrets);
  };
  const Value status = cluster.object(collections::kApiServerOperator, "cluster")["status"];
  const std::set<int64_t> numbers = revisionsInUse(status);
  for (const int64_t number : numbers) {
    ApiServer& server = add();
    server.suffix = "-" + std::to_string(number);
    server.origin += " revision " + std::to_string(number);
    server.isLatest = number == *numbers.rbegin();
    servers.add(server.self());
  }
  if (!numbers.empty()) return;
  servers.add(Value::unknown(missing::kApiServers));
  if (cluster.object(collections::kKubeApiConfigMaps, "config").isPresent()) servers.add(add().self());
}

}  // namespace

const Value& ApiServer::endpointList() const {
  return endpointList_.get([this] {
    return addEndpointList(cluster, name, "apiserver", origin, isLatest,
                           deployment.isNull() ? urlsInConfig(*this) : urlsInFlags(*this));
  });
}

const Value& ApiServer::clientCertificate() const {
  return clientCertificate_.get([this] {
    const Value secret = orUnknown(cluster.object(*secrets, "etcd-client" + suffix), missing::kApiServers);
    return secret.isUnknown() ? secret : addApiServerCertificate(cluster, secret, self());
  });
}

Value ApiServer::bundle() const {
  const Value configMap = cluster.object(*configMaps, "etcd-serving-ca" + suffix);
  return orUnknown(addBundle(cluster, configMap, "ca-bundle.crt", {"serving"}, isLatest),
                   missing::kApiServers);
}

const RecordType& ApiServer::recordType() {
  using F = FieldsOf<ApiServer>;
  static const RecordType type = {
      "ApiServer",
      "One API server's view of etcd.",
      {
          F::field("name", "string", "`kube-apiserver`, `openshift-apiserver` or `oauth-apiserver`.",
                   [](const ApiServer& s) { return Value::string(s.name); }),
          F::field("origin", "string", "The name, with the revision if it has one.", &ApiServer::label),
          F::field("isLatest", "bool", "No newer revision is on its way to replace it.",
                   [](const ApiServer& s) { return Value::boolean(s.isLatest); }),
          F::field("endpointList", "EndpointList", "Where it looks for etcd.", &ApiServer::endpointList),
          F::field("clientCertificate", "Certificate", "What it shows to etcd.",
                   &ApiServer::clientCertificate),
          F::field("bundle", "Bundle", "What it verifies etcd with.", &ApiServer::bundle),
      }};
  return type;
}

Value findApiServers(const Cluster& cluster) {
  ListBuilder servers;
  addKubeApiServers(cluster, servers);
  const Value config = cluster.object(collections::kOpenShiftApiConfigMaps, "config");
  servers.addGapOf(config);
  if (config.isPresent()) {
    servers.add(addServer(cluster, "openshift-apiserver", collections::kOpenShiftApiConfigMaps,
                          collections::kOpenShiftApiSecrets)
                    .self());
  }
  const Value deployment = cluster.object(collections::kOAuthApiDeployments, "apiserver");
  servers.addGapOf(deployment);
  if (deployment.isPresent()) {
    ApiServer& server = addServer(cluster, "oauth-apiserver", collections::kOAuthApiConfigMaps,
                                  collections::kOAuthApiSecrets);
    server.deployment = deployment;
    servers.add(server.self());
  }
  return servers.build();
}

}  // namespace etcdlint
