#include "model/pki/certificate_search.h"

#include <re2/re2.h>
#include <algorithm>
#include <set>

#include "base/strings.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "messages/log_facts.h"
#include "model/config/api_server.h"
#include "model/disk/certificate_files.h"
#include "model/disk/kubeconfig.h"
#include "model/disk/node_files.h"
#include "model/disk/node_files_search.h"
#include "model/hosts.h"
#include "model/logs/log_search.h"
#include "model/membership/member.h"
#include "model/membership/node.h"
#include "model/membership/node_search.h"
#include "model/pki/ca_bundle.h"
#include "model/pki/certificate.h"
#include "read/document/objects.h"
#include "read/document/secret.h"
#include "read/settings/file_names.h"
#include "source/path.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

struct Role {
  std::string name;  // Empty if the certificate is not one of etcd's.
  std::string node;
};

// Returns the role for a Secret's name. The name must match exactly, because these namespaces also hold
// serving certificates that etcd does not use.
Role roleOf(std::string_view name) {
  static const std::map<std::string_view, std::string> shared = {{"etcd-client", "client"},
                                                                 {"etcd-metric-client", "metrics-client"},
                                                                 {"etcd-signer", "signer"},
                                                                 {"etcd-metric-signer", "metrics-signer"}};
  if (const auto found = shared.find(name); found != shared.end()) return {found->second, ""};
  // The longer prefix comes first, since it starts with the shorter.
  for (const auto& [prefix, role] :
       {std::pair<std::string_view, const char*>("etcd-serving-metrics-", "metrics"),
        {"etcd-serving-", "serving"},
        {"etcd-peer-", "peer"}}) {
    if (name.starts_with(prefix)) return {role, std::string(name.substr(prefix.size()))};
  }
  return {};
}

// Adds the certificate in STEM.crt, with the key in STEM.key. `stem` is "tls" in a TLS Secret.
Certificate& addFromSecret(const Cluster& cluster, const Value& secret, const std::string& stem,
                           const std::string& name, const Role& role) {
  auto& certificate = cluster.add<Certificate>();
  const Value field = secretValue(secret, stem + ".crt", missing::kCertificates);
  const std::string& ns = namespaceOf(secret);
  certificate.name = name;
  certificate.origin = "Secret " + nameOf(secret) + (ns.empty() || ns == kEtcdNamespace ? "" : " in " + ns) +
                       ", " + stem + ".crt";
  certificate.role = role.name;
  certificate.nodeName = role.node;
  certificate.span = field.span();
  certificate.annotations = secret["metadata"]["annotations"];
  certificate.key = secretValue(secret, stem + ".key", missing::kPrivateKeys);
  certificate.readField(field);
  return certificate;
}

// Adds the copies that the nodes receive, unless the dump has redacted them.
void addAggregated(const Cluster& cluster, const Value& secret, ListBuilder& list) {
  const Value data = secret["data"];
  for (const auto& [key, value] : data.entries()) {
    if (!key.str().ends_with(".crt") || !secretValue(secret, key.str(), missing::kCertificates).isString())
      continue;
    const std::string stem = key.str().substr(0, key.str().size() - 4);
    if (const Role role = roleOf(stem); !role.name.empty())
      list.add(addFromSecret(cluster, secret, stem, stem, role).self());
  }
}

// Returns the name of the only node whose address or name is in the certificate, or an empty string.
std::string nodeCovered(const Certificate& certificate) {
  std::vector<std::string> covered;
  for (const Node* node : recordsIn<Node>(certificate.cluster.memo(findNodes))) {
    const Value address =
        node->address().isString() ? node->address() : through<Member>(node->member(), &Member::peerHost);
    if (isSame(certificate.commonName(), node->name) || certificate.covers(node->name).isTrue() ||
        (address.isString() && certificate.covers(address).isTrue()))
      covered.push_back(node->name.str());
  }
  return covered.size() == 1 ? covered.front() : "";
}

// Returns the role and the node of a loose certificate. It tries the file's name, then the command or text
// before the certificate in a paste, and then the common name.
Role roleOfFile(const Certificate& certificate, const CertificateFile& file) {
  static const RE2 secretName(
      R"((etcd-(?:(?:peer|serving)-[a-z0-9][a-z0-9.-]*?|(?:metric-)?(?:client|signer)))(?:\.crt|\.pem|\.der|[^\w.-]|\.?$))");
  static const RE2 plainName(R"((?:^|[ /])(peer|server|serving)(?:[-_][\w.-]+)?\.(?:crt|pem|der))");
  static const RE2 commonName(R"(system:etcd-(peer|server):(.+))");
  std::string node = certificate.cluster.files().nodeOfFile(file.name);
  std::string name;
  for (const std::string& text : {certificate.name, file.caption, certificate.commonName().str()}) {
    if (RE2::PartialMatch(text, secretName, &name)) return roleOf(name);
    if (!RE2::PartialMatch(text, plainName, &name) && !RE2::FullMatch(text, commonName, &name, &node))
      continue;
    if (node.empty() && nodeCalled(certificate.cluster, file.host).isPresent()) node = file.host;
    if (node.empty()) node = nodeCovered(certificate);
    if (!node.empty() || name == "peer") return {name == "peer" ? "peer" : "serving", node};
  }
  return {"other", ""};
}

// Returns the key beside the certificate: peer.key for peer.crt, or cfssl's peer-key.pem for peer.pem.
Value keyBeside(const Certificate& certificate, const std::string& leaf) {
  const std::string stem = leaf.substr(0, leaf.rfind('.'));
  return keyInFile(certificate.cluster.overlay().textBeside(
      certificate.span, stem + (leaf.ends_with(".pem") ? "-key.pem" : ".key")));
}

// Adds a file's certificates. A file that starts with a CA is a bundle; any other is one certificate and its
// chain.
void addFile(const Cluster& cluster, const CertificateFile& file, ListBuilder& list) {
  const bool isDescribed = file.certificates.empty();
  const bool isBundle = isDescribed ? file.description["isAuthority"].isTrue()
                                    : file.certificates.front().certificate->isAuthority;
  for (size_t i = 0; i < (isBundle && !isDescribed ? file.certificates.size() : 1); ++i) {
    auto& certificate = cluster.add<Certificate>();
    certificate.name = certificate.origin = leafOf(file.name);
    certificate.description = file.description;
    certificate.span = isDescribed ? file.description.span() : file.certificates[i].span;
    certificate.isAloneInFile = file.certificates.size() <= 1;
    if (!isDescribed)
      certificate.setContent(isBundle ? std::vector{file.certificates[i]} : file.certificates);
    if (!isDescribed && isDocumentName(file.name) && (!isBundle || certificate.isAloneInFile))
      certificate.key = keyBeside(certificate, certificate.name);
    const Role role = roleOfFile(certificate, file);
    certificate.role = isBundle && !role.name.ends_with("signer") ? "other" : role.name;
    certificate.nodeName = isBundle ? "" : role.node;
    // A paste may hold many certificates, so its file name does not identify one.
    if (!isDocumentName(file.name) && certificate.commonName().isString())
      certificate.name = certificate.origin = certificate.commonName().str();
    list.add(certificate.self());
  }
}

// Returns a key that is equal for all copies of a CA, which appears in a Secret and in many bundles.
std::pair<std::string, Time> identityOf(const Certificate& authority) {
  return {authority.commonName().str(), authority.notAfter().asTime()};
}

}  // namespace

Value addApiServerCertificate(const Cluster& cluster, const Value& secret, const Value& apiServer) {
  Certificate& certificate = addFromSecret(cluster, secret, "tls", "etcd-client", {"client", ""});
  certificate.apiServer = apiServer;
  return certificate.self();
}

Value findEtcdCertificates(const Cluster& cluster) {
  const Value& secrets = cluster.objects(collections::kEtcdSecrets);
  ListBuilder list;
  list.addGapOf(secrets);
  for (const Value& secret : secrets.items()) {
    const Role role = roleOf(nameOf(secret));
    if (!role.name.empty()) list.add(addFromSecret(cluster, secret, "tls", nameOf(secret), role).self());
  }
  addAggregated(cluster, cluster.object(collections::kEtcdSecrets, "etcd-all-certs"), list);
  for (const CertificateFile& file : cluster.evidence().all<CertificateFile>()) addFile(cluster, file, list);
  for (const auto& [config] : cluster.evidence().all<LooseKubeconfig>())
    list.addAll(certificatesOfKubeconfig(cluster, config, ""));
  std::set<std::pair<std::string, Time>> authorities;
  for (const NodeFiles* files : recordsIn<NodeFiles>(cluster.memo(findNodeFiles))) {
    const Value found = findCertificatesOn(*files);
    list.addGapOf(found);
    for (const Certificate* certificate : recordsIn<Certificate>(found)) {
      if (!certificate->isFromBundle || authorities.insert(identityOf(*certificate)).second)
        list.add(certificate->self());
    }
  }
  return list.build();
}

Value findCertificates(const Cluster& cluster) {
  ListBuilder list;
  list.addAll(cluster.memo(findEtcdCertificates));
  std::set<std::string> names;
  std::set<std::pair<std::string, Time>> authorities;
  for (const Certificate* certificate : recordsIn<Certificate>(cluster.memo(findEtcdCertificates))) {
    names.insert(certificate->name);
    if (certificate->isAuthority()) authorities.insert(identityOf(*certificate));
  }
  const Value& installers = cluster.objects(collections::kConfigSecrets);
  list.addGapOf(installers);
  for (const Value& secret : installers.items()) {
    // If the operator manages a client certificate, the installer's Secret is a copy or is obsolete.
    const Role role = roleOf(nameOf(secret));
    if (role.name.empty() || !role.node.empty() ||
        (role.name.ends_with("client") && names.contains(nameOf(secret))))
      continue;
    const Certificate& certificate = addFromSecret(cluster, secret, "tls", nameOf(secret), role);
    if (!certificate.isAuthority() || authorities.insert(identityOf(certificate)).second)
      list.add(certificate.self());
  }
  list.addGapOf(cluster.memo(findApiServers));
  for (const ApiServer* server : recordsIn<ApiServer>(cluster.memo(findApiServers)))
    list.add(server->clientCertificate());
  for (const CaBundle* bundle : recordsIn<CaBundle>(cluster.memo(findBundles))) {
    for (const Certificate* authority : recordsIn<Certificate>(bundle->certificates)) {
      if (authorities.insert(identityOf(*authority)).second) list.add(authority->self());
    }
  }
  return list.build();
}

Value findRefusedCertificate(const Node& node) {
  const Value searches = findLogSearches(node.cluster, facts::kRefusal);
  for (const LogSearch* search : recordsIn<LogSearch>(searches)) {
    const Value& groups = search->matches->groups;
    if (!search->isCurrent() || (groups["ips"].isNull() && groups["names"].isNull()) ||
        search->peer().str() != node.name.str())
      continue;
    Values hosts = loggedItems(groups["ips"]);
    std::ranges::copy_if(loggedItems(groups["names"]), std::back_inserter(hosts),
                         [](const Value& name) { return familyOf(name.str()) == 0; });
    auto& certificate = node.cluster.add<Certificate>();
    certificate.name = "etcd-peer-" + node.name.str();
    certificate.origin = "the certificate that " + search->log->owner().str() + " refused";
    certificate.role = "peer";
    certificate.nodeName = node.name.str();
    certificate.span = groups[groups["ips"].isNull() ? "names" : "ips"].span();
    certificate.description = mapOf({{"hosts", Value::list(std::move(hosts)).at(certificate.span)}});
    return certificate.self();
  }
  return {};
}

}  // namespace etcdlint
