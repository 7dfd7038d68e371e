#include "model/certificate_search.h"

#include <algorithm>
#include <set>

#include "model/api_server.h"
#include "model/bundle.h"
#include "model/certificate.h"
#include "model/evidence.h"
#include "model/missing.h"
#include "model/state.h"
#include "read/objects.h"
#include "read/secret.h"
#include "value/strings.h"

namespace etcdlint {
namespace {

struct Role {
  std::string name;  // Empty if the certificate is none of etcd's.
  std::string node;
};

// By exact name: these namespaces also hold serving certificates that have nothing to do with etcd.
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

void setContent(Certificate& certificate, const std::vector<LocatedCertificate>& found) {
  certificate.x509 = found.front().certificate;
  for (size_t i = 1; i < found.size(); ++i) certificate.chain.push_back(found[i].certificate);
}

void readField(Certificate& certificate, const Value& field) {
  Evidence& evidence = certificate.cluster.evidence();
  std::string fault = field.isError() ? field.str() : "";
  if (field.isString()) {
    try {
      const auto found = evidence.certificateReader.readPem(Text::file("", field.str()));
      if (!holdsPemCertificate(field.str())) fault = "it holds no PEM certificate";
      if (!found.empty()) setContent(certificate, found);
    } catch (const SyntaxError& error) {
      fault = error.message;
    }
  }
  if (!fault.empty())
    evidence.problems.push_back(problemAt(field.span(), certificate.origin + " cannot be read: " + fault));
}

// `stem` is "tls" in a TLS Secret.
Certificate& addFromSecret(const Cluster& cluster, const Value& secret, const std::string& stem,
                           const std::string& name, const Role& role) {
  auto& certificate = cluster.add<Certificate>();
  const Value field = secretValue(secret, stem + ".crt", missing::kCertificates);
  const std::string& space = namespaceOf(secret);
  certificate.name = name;
  certificate.origin = "Secret " + nameOf(secret) +
                       (space.empty() || space == kEtcdNamespace ? "" : " in " + space) + ", " + stem +
                       ".crt";
  certificate.role = role.name;
  certificate.nodeName = role.node;
  certificate.span = field.span();
  certificate.annotations = secret["metadata"]["annotations"];
  certificate.key = secretValue(secret, stem + ".key", missing::kPrivateKeys);
  readField(certificate, field);
  return certificate;
}

// A dump redacts these copies, but they are what the nodes are given.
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

Role roleOfFile(const Evidence& evidence, const std::string& path, std::string_view stem) {
  Role role = roleOf(stem);
  const std::string node = evidence.nodeOfFile(path);
  if (!node.empty() && (stem == "peer" || stem == "server"))
    role = {stem == "peer" ? "peer" : "serving", node};
  return role.name.empty() ? Role{"other", ""} : role;
}

// A file that starts with a leaf is that leaf and its chain; any other is a bundle.
void addFile(const Cluster& cluster, const CertificateFile& file, ListBuilder& list) {
  const std::string leaf = file.name.substr(file.name.find_last_of("/!") + 1);
  const bool isBundle = file.certificates.front().certificate->isAuthority;
  const Role role =
      roleOfFile(cluster.evidence(), file.name, std::string_view(leaf).substr(0, leaf.rfind('.')));
  for (const LocatedCertificate& found : file.certificates) {
    auto& certificate = cluster.add<Certificate>();
    certificate.name = certificate.origin = leaf;
    certificate.role = isBundle && !role.name.ends_with("signer") ? "other" : role.name;
    certificate.nodeName = isBundle ? "" : role.node;
    certificate.span = found.span;
    certificate.isAloneInFile = file.certificates.size() == 1;
    setContent(certificate, isBundle ? std::vector{found} : file.certificates);
    list.add(certificate.self());
    if (!isBundle) return;
  }
}

// One authority stands in a Secret and in many bundles.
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
  for (const CertificateFile& file : cluster.evidence().certificateFiles) addFile(cluster, file, list);
  return list.build();
}

Value findCertificates(const Cluster& cluster) {
  ListBuilder list;
  list.addAll(cluster.etcdCertificates());
  std::set<std::string> names;
  std::set<std::pair<std::string, Time>> authorities;
  for (const Certificate* certificate : recordsIn<Certificate>(cluster.etcdCertificates())) {
    names.insert(certificate->name);
    if (certificate->isAuthority()) authorities.insert(identityOf(*certificate));
  }
  const Value& installers = cluster.objects(collections::kConfigSecrets);
  list.addGapOf(installers);
  for (const Value& secret : installers.items()) {
    // Once the operator keeps a client certificate itself, the installer's is a copy or a leftover.
    const Role role = roleOf(nameOf(secret));
    if (role.name.empty() || !role.node.empty() ||
        (role.name.ends_with("client") && names.contains(nameOf(secret))))
      continue;
    const Certificate& certificate = addFromSecret(cluster, secret, "tls", nameOf(secret), role);
    if (!certificate.isAuthority() || authorities.insert(identityOf(certificate)).second)
      list.add(certificate.self());
  }
  list.addGapOf(cluster.apiServers());
  for (const ApiServer* server : recordsIn<ApiServer>(cluster.apiServers()))
    list.add(server->clientCertificate());
  for (const Bundle* bundle : recordsIn<Bundle>(cluster.bundles())) {
    for (const Certificate* authority : recordsIn<Certificate>(bundle->certificates)) {
      if (authorities.insert(identityOf(*authority)).second) list.add(authority->self());
    }
  }
  return list.build();
}

}  // namespace etcdlint
