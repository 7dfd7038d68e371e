#include "model/disk/certificate_files.h"

#include <re2/re2.h>

#include <array>

#include "base/strings.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "model/cluster.h"
#include "model/config/instance.h"
#include "model/disk/api_servers.h"
#include "model/disk/kubeconfig.h"
#include "model/disk/mounts.h"
#include "model/disk/node_files.h"
#include "model/pki/ca_bundle.h"
#include "model/pki/certificate.h"
#include "read/document/documents.h"
#include "read/document/secret.h"
#include "source/path.h"

namespace etcdlint {
namespace {

constexpr const char* kKubeadmPki = "/etc/kubernetes/pki/";

// Returns enough of the path to distinguish it from a node's other files, such as "etcd/peer.crt".
std::string shortNameOf(std::string_view path) {
  const std::string_view folder = leafOf(parentOf(path));
  const bool needsFolder = folder == "etcd" || leafOf(path) == "tls.crt" || leafOf(path) == "ca-bundle.crt";
  return (needsFolder ? std::string(folder) + "/" : "") + std::string(leafOf(path));
}

// Returns the certificate's name. On OpenShift, a copy on disk has the name of its Secret.
std::string nameOfCertificate(const NodeFiles& files, std::string_view path) {
  static const RE2 ofSecret(R"(/secrets/(?:etcd-all-[a-z-]+/(.+)\.crt|([^/]+)/tls\.crt)$)");
  std::string inAggregate;
  std::string alone;
  if (RE2::PartialMatch(path, ofSecret, &inAggregate, &alone)) return inAggregate + alone;
  return files.nodeName.str() + "'s " + shortNameOf(path);
}

Value valueOfUnreadFile(const NodeFiles& files, const Value& path) {
  if (!path.isString()) return path;
  const FileInfo file = files.find(path.str());
  return file.exists() ? Value::unknown(missing::kPermission) : unseenFile(file);
}

// Returns the path in one of etcd's settings. If the manifest is missing or broken, it returns kubeadm's
// default path.
Value etcdFile(const NodeFiles& files, const char* setting, const char* kubeadmName) {
  if (const Instance* instance = files.instance()) return hostPathOfSetting(*instance, setting);
  const std::string path = std::string(kKubeadmPki) + "etcd/" + kubeadmName;
  return files.expectsEtcdPod().isTrue() && !files.hasOperator() ? Value::string(path) : Value();
}

void addControlPlaneCertificates(const NodeFiles& files, ListBuilder& list) {
  constexpr std::array<std::pair<const char*, const char*>, 3> kLeaves = {
      {{"tls-cert-file", "tls-private-key-file"},
       {"kubelet-client-certificate", "kubelet-client-key"},
       {"proxy-client-cert-file", "proxy-client-key-file"}}};
  for (const auto& [flag, keyFlag] : kLeaves)
    list.add(
        addCertificateAt(files, kubeApiServerFile(files, flag), kubeApiServerFile(files, keyFlag), "other"));
  for (const char* flag : {"client-ca-file", "requestheader-client-ca-file"}) {
    const Value bundle = addBundleAt(files, kubeApiServerFile(files, flag), {"other"});
    list.addAll(through<CaBundle>(bundle, &CaBundle::certificates));
  }
  const std::string probe = std::string(kKubeadmPki) + "etcd/healthcheck-client";
  if (files.find(probe + ".crt").exists())
    list.add(addCertificateAt(files, Value::string(probe + ".crt"), Value::string(probe + ".key"), "client"));
  for (const std::string name : {"admin", "super-admin", "controller-manager", "scheduler", "kubelet"}) {
    const TextPtr text = files.read("/etc/kubernetes/" + name + ".conf");
    const Value config = readEmbedded(text, files.cluster.problems());
    list.addAll(certificatesOfKubeconfig(files.cluster, config, files.nodeName.str()));
  }
  const Value rotated = Value::string("/var/lib/kubelet/pki/kubelet-client-current.pem");
  if (files.find(rotated.str()).exists()) list.add(addCertificateAt(files, rotated, rotated, "other"));
}

}  // namespace

Value keyInFile(const TextPtr& text) {
  if (!text) return Value::unknown(missing::kPrivateKeys);
  const bool isScrubbed = !holdsPrivateKey(text->bytes()) &&
                          (contains(text->bytes(), "PRIVATE KEY") || isRedacted(text->bytes()));
  return isScrubbed ? Value::unknown(missing::kPrivateKeys)
                    : Value::string(text->bytes()).at(spanOf(Text::binaryFile(text->name())));
}

Value addCertificateAt(const NodeFiles& files, const Value& path, const Value& keyPath,
                       const std::string& role, const Value& apiServer) {
  const TextPtr text = files.read(path.str());
  if (!text) return valueOfUnreadFile(files, path);
  const std::vector<LocatedCertificate> found = files.cluster.overlay().certificatesIn(text);
  if (found.empty()) return Value::unknown(missing::kCertificates);
  auto& certificate = files.cluster.add<Certificate>();
  certificate.name = nameOfCertificate(files, path.str());
  certificate.origin = shortNameOf(path.str()) + " on " + files.nodeName.str();
  certificate.role = role;
  certificate.nodeName = files.nodeName.str();
  certificate.span = found.front().span;
  certificate.apiServer = apiServer;
  certificate.isOnNode = true;
  certificate.key = keyInFile(files.read(keyPath.str()));
  certificate.setContent(found);
  return certificate.self();
}

Value addBundleAt(const NodeFiles& files, const Value& path, std::vector<std::string> roles) {
  const TextPtr text = files.read(path.str());
  if (!text) return valueOfUnreadFile(files, path);
  if (text->bytes().empty() && !files.hasKeysNear(path.str())) return Value::unknown(missing::kCertificates);
  const Value origin =
      Value::string(shortNameOf(path.str()) + " on " + files.nodeName.str()).at(spanOfFirstLine(text));
  CaBundle& bundle = addBundleOfText(files.cluster, origin, text, std::move(roles));
  bundle.nodeName = files.nodeName;
  return bundle.self();
}

Value findCertificatesOn(const NodeFiles& files) {
  ListBuilder list;
  const Value serving = etcdFile(files, "cert-file", "server.crt");
  list.add(addCertificateAt(files, etcdFile(files, "peer-cert-file", "peer.crt"),
                            etcdFile(files, "peer-key-file", "peer.key"), "peer"));
  list.add(addCertificateAt(files, serving, etcdFile(files, "key-file", "server.key"), "serving"));
  if (!files.hasOperator()) {
    addControlPlaneCertificates(files, list);
  } else if (contains(serving.str(), "/etcd-serving-")) {
    const std::string metrics =
        replaceAll(replaceAll(serving.str(), "/etcd-serving-", "/etcd-serving-metrics-"),
                   "/etcd-all-serving/", "/etcd-all-serving-metrics/");
    list.add(addCertificateAt(files, Value::string(metrics),
                              Value::string(replaceAll(metrics, ".crt", ".key")), "metrics"));
  }
  return list.build();
}

Value findBundlesOn(const NodeFiles& files) {
  const Value ofPeers = etcdFile(files, "peer-trusted-ca-file", "ca.crt");
  const Value ofClients = etcdFile(files, "trusted-ca-file", "ca.crt");
  ListBuilder list;
  // If peers and clients share one CA, that CA has also signed the serving certificates.
  if (ofPeers.isString() && ofPeers.str() == ofClients.str()) {
    list.add(addBundleAt(files, ofPeers, {"peer", "serving", "client"}));
  } else {
    list.add(addBundleAt(files, ofPeers, {"peer"}));
    list.add(addBundleAt(files, ofClients, {"client"}));
  }
  return list.build();
}

}  // namespace etcdlint
