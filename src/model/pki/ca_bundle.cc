#include "model/pki/ca_bundle.h"

#include <algorithm>

#include "base/strings.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "model/disk/certificate_files.h"
#include "model/disk/node_files.h"
#include "model/disk/node_files_search.h"
#include "model/membership/node.h"
#include "model/openshift/status.h"
#include "model/pki/certificate.h"
#include "model/pki/certificate_search.h"
#include "read/document/objects.h"

namespace etcdlint {
namespace {

enum class Layout : uint8_t { Any, AllInOne, Separate };

struct KnownBundle {
  std::string configMap;
  std::string key;
  std::vector<std::string> roles;
  Layout layout;
};

// An upgrade to the all-in-one layout can leave the separate ConfigMaps behind, and nothing updates them.
const std::vector<KnownBundle> kKnownBundles = {
    {"etcd-all-bundles", "server-ca-bundle.crt", {"peer", "serving", "client"}, Layout::AllInOne},
    {"etcd-all-bundles", "metrics-ca-bundle.crt", {"metrics", "metrics-client"}, Layout::AllInOne},
    {"etcd-peer-client-ca", "ca-bundle.crt", {"peer"}, Layout::Separate},
    {"etcd-serving-ca", "ca-bundle.crt", {"serving", "client"}, Layout::Separate},
    {"etcd-metrics-proxy-serving-ca", "ca-bundle.crt", {"metrics", "metrics-client"}, Layout::Separate},
    {"etcd-ca-bundle", "ca-bundle.crt", {"peer", "serving", "client"}, Layout::Any},
    {"etcd-metrics-ca-bundle", "ca-bundle.crt", {"metrics", "metrics-client"}, Layout::Any},
};

Value readAuthorities(const CaBundle& bundle, const TextPtr& text) {
  try {
    const std::vector<LocatedCertificate> all =
        bundle.cluster.overlay().state().certificateReader.readPem(spanOf(text));
    // An empty bundle is a real fault. Any other text without a certificate was scrubbed.
    if (all.empty() && !trim(text->bytes()).empty()) return Value::unknown(missing::kCertificates);
    Values authorities;
    for (const LocatedCertificate& found : all) {
      auto& authority = bundle.cluster.add<Certificate>();
      authority.name = found.certificate->commonName;
      authority.origin = bundle.origin.str();
      const std::string& role = bundle.roles.front();
      authority.role = role == "other" ? role : role == "metrics" ? "metrics-signer" : "signer";
      authority.isFromBundle = true;
      authority.span = found.span;
      authority.x509 = found.certificate;
      authority.isAloneInFile = all.size() == 1;
      authorities.push_back(authority.self());
    }
    return Value::list(std::move(authorities)).at(bundle.origin.span());
  } catch (const SyntaxError& error) {
    bundle.cluster.problems().push_back(problemAt(error));
    return Value::unknown(missing::kCertificates);
  }
}

Value trusts(const CaBundle& bundle, const Value& argument) {
  const auto& leaf = *recordIn<Certificate>(argument);
  if (bundle.certificates.isUnknown() || !leaf.x509) return Value::unknown(missing::kCertificates);
  return Value::boolean(
      std::ranges::any_of(recordsIn<Certificate>(bundle.certificates), [&leaf](const Certificate* authority) {
        return leaf.isIssuedBy(*authority) || leaf.x509 == authority->x509;
      }));
}

int64_t countTrusted(const CaBundle& bundle, const std::vector<std::string>& roles) {
  return std::ranges::count_if(
      recordsIn<Certificate>(bundle.cluster.memo(findEtcdCertificates)), [&](const Certificate* leaf) {
        return std::ranges::count(roles, leaf->role) > 0 && trusts(bundle, leaf->self()).isTrue();
      });
}

Value rejectedCertificates(const CaBundle& bundle) {
  Values rejected;
  for (const Certificate* certificate : recordsIn<Certificate>(bundle.cluster.memo(findCertificates))) {
    if (std::ranges::count(bundle.roles, certificate->role) > 0 && certificate->isInUse().isTrue() &&
        trusts(bundle, certificate->self()).isFalse())
      rejected.push_back(certificate->self());
  }
  return Value::list(std::move(rejected));
}

Value isOutvoted(const CaBundle& bundle) {
  if (bundle.nodeName.isNull() || bundle.certificates.isUnknown()) return Value::boolean(false);
  const int64_t own = countTrusted(bundle, bundle.roles);
  return Value::boolean(
      std::ranges::any_of(recordsIn<CaBundle>(bundle.cluster.memo(findBundles)), [&](const CaBundle* other) {
        return std::ranges::count(other->roles, bundle.roles.front()) > 0 &&
               countTrusted(*other, bundle.roles) > own;
      }));
}

}  // namespace

const RecordType& CaBundle::recordType() {
  using F = FieldsOf<CaBundle>;
  static const RecordType type = {
      "Bundle",
      "A set of trusted certificate authorities (CAs).",
      {
          F::field("origin", "string", "Its ConfigMap and key, or its file and node.", &CaBundle::origin),
          F::field("node", "Node?", "The node that has it as a file; null for a ConfigMap.",
                   [](const CaBundle& b) {
                     return b.nodeName.isNull() ? Value() : nodeNamed(b.cluster, b.nodeName.str());
                   }),
          F::field("isOutvoted", "bool",
                   "It is a node's file, and another bundle trusts more of the cluster's certificates.",
                   isOutvoted),
          F::field("roles",
                   "list<string{peer,serving,metrics,client,metrics-client,signer,metrics-signer,other}>",
                   "The roles of the certificates that are verified against it.",
                   [](const CaBundle& b) { return stringList(b.roles); }),
          F::field("isLatest", "bool", "No newer revision is about to replace it.",
                   [](const CaBundle& b) { return Value::boolean(b.isLatest); }),
          F::field("certificates", "list<Certificate>", "Its CAs.", &CaBundle::certificates),
          F::field("rejected", "list<Certificate>",
                   "The certificates in use, with one of its roles, that it is proven not to trust. Never "
                   "partial.",
                   rejectedCertificates),
          F::method("trusts", "Certificate", "bool",
                    "One of its CAs signed the certificate or its chain. Dates are not checked.", trusts),
      }};
  return type;
}

CaBundle& addBundleOfText(const Cluster& cluster, const Value& origin, const TextPtr& text,
                          std::vector<std::string> roles) {
  auto& bundle = cluster.add<CaBundle>();
  bundle.origin = origin;
  bundle.roles = std::move(roles);
  bundle.certificates = readAuthorities(bundle, text);
  return bundle;
}

Value addBundle(const Cluster& cluster, const Value& configMap, const std::string& key,
                std::vector<std::string> roles, bool isLatest) {
  const Entry* entry = configMap["data"].find(key);
  if (entry == nullptr) return configMap.isUnknown() ? configMap : Value();
  const std::string& ns = namespaceOf(configMap);
  const std::string origin =
      "ConfigMap " + nameOf(configMap) + (ns == kEtcdNamespace ? "" : " in " + ns) + ", " + key;
  CaBundle& bundle = addBundleOfText(cluster, Value::string(origin).at(entry->first.span()),
                                     textOf(entry->second), std::move(roles));
  bundle.isLatest = isLatest;
  return bundle.self();
}

Value findBundles(const Cluster& cluster) {
  const auto configMap = [&cluster](const std::string& name) {
    return cluster.object(collections::kEtcdConfigMaps, name);
  };
  const Layout layout = configMap("etcd-all-bundles").isPresent() ? Layout::AllInOne : Layout::Separate;
  const std::set<int64_t> revisions = revisionsInUse(operatorStatus(cluster));
  ListBuilder list;
  for (const KnownBundle& known : kKnownBundles) {
    if (known.layout != Layout::Any && known.layout != layout) continue;
    list.add(addBundle(cluster, configMap(known.configMap), known.key, known.roles, true));
    for (const int64_t number : revisions) {
      const Value copy = configMap(known.configMap + "-" + std::to_string(number));
      list.add(addBundle(cluster, copy, known.key, known.roles, number == *revisions.rbegin()));
    }
  }
  for (const NodeFiles* files : recordsIn<NodeFiles>(cluster.memo(findNodeFiles)))
    list.addAll(findBundlesOn(*files));
  const Value bundles = list.build();
  return bundles.items().empty() ? Value::list({}, {std::string(missing::kEtcdConfigMaps)}) : bundles;
}

}  // namespace etcdlint
