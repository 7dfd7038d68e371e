#include "model/config/api_server.h"

#include <algorithm>
#include "distribution/missing.h"
#include "model/config/container.h"
#include "model/config/endpoint.h"
#include "model/config/instance.h"
#include "model/disk/node_files.h"
#include "model/disk/node_files_search.h"
#include "model/distribution_search.h"
#include "model/hosts.h"
#include "model/membership/node.h"
#include "model/openshift/status.h"
#include "model/pki/ca_bundle.h"
#include "model/pki/certificate_search.h"
#include "read/document/documents.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

Value urlsInConfig(const ApiServer& server) {
  const Value text =
      server.cluster.object(*server.configMaps, "config" + server.suffix)["data"]["config.yaml"];
  if (!text.isString()) return Value::unknown(missing::kApiServers);
  const Value config = readEmbedded(textOf(text), server.cluster.problems());
  return networkUrls(orUnknown(etcdUrlsInConfig(config), missing::kApiServers));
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

// Returns whether the server connects to the node's member. Some distributions intend every server to reach
// every member, whatever it lists at present.
Value dials(const ApiServer& server, const Value& argument) {
  const Node& node = *recordIn<Node>(argument);
  if (distributionOf(server.cluster).apiServersDialAllMembers) return Value::boolean(true);
  const Values advertised = node.described != nullptr
                                ? hostsOfUrls(node.described->givenSetting("advertise-client-urls"))
                                : Values();
  const auto isOfNode = [&](const Value& url) {
    const Value host = hostOfUrl(url);
    if (isLoopbackHost(host.str())) return isSame(server.nodeName, node.name);
    return isSame(host, node.address()) || isSameHostName(host.str(), node.name.str()) ||
           std::ranges::any_of(advertised, [&host](const Value& own) { return isSame(own, host); });
  };
  return derivedBool(server.urls, std::ranges::any_of(server.urls.items(), isOfNode));
}

}  // namespace

const Value& ApiServer::endpointList() const {
  return endpointList_.get([this] {
    return addEndpointList(cluster, name, "apiserver", origin, isLatest,
                           !nodeName.isNull()    ? urls
                           : deployment.isNull() ? urlsInConfig(*this)
                                                 : urlsInFlags(*this));
  });
}

const Value& ApiServer::clientCertificate() const {
  return clientCertificate_.get([this] {
    if (makeCertificate) return makeCertificate(self());
    const Value secret = orUnknown(cluster.object(*secrets, "etcd-client" + suffix), missing::kApiServers);
    return secret.isUnknown() ? secret : addApiServerCertificate(cluster, secret, self());
  });
}

Value ApiServer::bundle() const {
  if (makeBundle) return makeBundle();
  const Value configMap = cluster.object(*configMaps, "etcd-serving-ca" + suffix);
  return orUnknown(addBundle(cluster, configMap, "ca-bundle.crt", {"serving"}, isLatest),
                   missing::kApiServers);
}

const RecordType& ApiServer::recordType() {
  using F = FieldsOf<ApiServer>;
  static const RecordType type = {
      "ApiServer",
      "One API server's etcd settings.",
      {
          F::field(
              "name", "string",
              "`kube-apiserver`, `openshift-apiserver`, `oauth-apiserver`, or on OpenShift 3 `the master`.",
              [](const ApiServer& s) { return Value::string(s.name); }),
          F::field("origin", "string", "The name, with its revision or its node.", &ApiServer::label),
          F::field("nodeName", "string?",
                   "The node whose files describe it, or null if it is known from API objects.",
                   &ApiServer::nodeName),
          F::method("dials", "Node", "bool", "It connects to this node's member. Always true on OpenShift 4.",
                    dials),
          F::field("isLatest", "bool", "No newer revision is being rolled out.",
                   [](const ApiServer& s) { return Value::boolean(s.isLatest); }),
          F::field("endpointList", "EndpointList", "The etcd endpoints that it connects to.",
                   &ApiServer::endpointList),
          F::field("clientCertificate", "Certificate?", "The certificate that it presents to etcd.",
                   &ApiServer::clientCertificate),
          F::field("bundle", "Bundle?", "The CA bundle that it uses to verify etcd.", &ApiServer::bundle),
      }};
  return type;
}

Value findApiServers(const Cluster& cluster) {
  ListBuilder servers;
  for (const NodeFiles* files : recordsIn<NodeFiles>(cluster.memo(findNodeFiles)))
    servers.addAll(files->apiServers());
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

Value etcdUrlsInConfig(const Value& config) {
  const Value urls = config["apiServerArguments"]["etcd-servers"];
  return urls.isPresent() ? urls : config["storageConfig"]["urls"];
}

}  // namespace etcdlint
