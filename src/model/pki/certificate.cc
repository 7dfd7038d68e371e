#include "model/pki/certificate.h"

#include <algorithm>

#include "base/strings.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "model/config/instance.h"
#include "model/config/instance_search.h"
#include "model/hosts.h"
#include "model/membership/node.h"
#include "model/openshift/status.h"
#include "model/pki/certificate_search.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

// These are the first minor versions of OpenShift 4 whose operator renews such certificates before they
// expire.
constexpr int kRenewsNodeCertificates = 9;
constexpr int kRenewsClientCertificates = 16;
constexpr size_t kMaxChainLength = 8;

Value annotation(const Certificate& certificate, const std::string& name) {
  const Value text = certificate.annotations["auth.openshift.io/certificate-" + name];
  return text.isString() ? text : Value::unknown(missing::kCertificates);
}

// Returns a field of the certificate's description, or null if it has no description.
Value described(const Certificate& certificate, std::string_view field) {
  return certificate.description.isNull()
             ? Value()
             : orUnknown(certificate.description[field], missing::kWholeCertificates);
}

Value usageOf(const Certificate& certificate, bool X509Certificate::* usage, std::string_view field) {
  if (certificate.x509) return Value::boolean((*certificate.x509).*usage).at(certificate.span);
  return orUnknown(described(certificate, field), missing::kCertificates);
}

Value timeOf(const Certificate& certificate, Time X509Certificate::* field,
             const std::string& annotationName) {
  if (!certificate.description.isNull())
    return described(certificate, annotationName == "not-after" ? "notAfter" : "notBefore");
  if (certificate.x509) return Value::timestamp((*certificate.x509).*field).at(certificate.span);
  const Value text = annotation(certificate, annotationName);
  const auto time = parseRfc3339(text.str());
  return time ? Value::timestamp(*time).at(text.span()) : Value::unknown(missing::kCertificates);
}

template <typename Getter>
Value fromX509(const Certificate& certificate, Getter get) {
  return certificate.x509 ? get(*certificate.x509).at(certificate.span)
                          : Value::unknown(missing::kCertificates);
}

Value annotatedHosts(const Certificate& certificate) {
  Value text = annotation(certificate, "hostnames");
  if (text.isUnknown()) return text;
  Values hosts;
  for (const std::string_view host : split(text.str(), ',')) hosts.push_back(canonicalHost(text.slice(host)));
  return Value::list(std::move(hosts)).at(text.span());
}

// Returns the covered hosts. An IP address that is listed as a DNS name covers nothing, so it is left out.
Value alternativeNames(const X509Certificate& x509) {
  std::vector<std::string> names = x509.ipAddresses;
  std::ranges::copy_if(x509.dnsNames, std::back_inserter(names),
                       [](const std::string& name) { return familyOf(name) == 0; });
  return stringList(names);
}

// The operator names the signers that it makes NAMESPACE_NAME@TIME; the installer's have plain names.
bool isOperatorsSigner(const Certificate& certificate) {
  return certificate.commonName().str().starts_with("openshift-etcd_");
}

Value renewsItself(const Certificate& certificate) {
  if (certificate.isAuthority()) return Value::boolean(isOperatorsSigner(certificate));
  const int needed = certificate.nodeName.empty() ? kRenewsClientCertificates : kRenewsNodeCertificates;
  const bool isManaged = annotation(certificate, "not-after").isString() ||
                         openShiftMinor(certificate.cluster).value_or(0) >= needed;
  return Value::boolean(certificate.role != "other" && isManaged);
}

std::vector<const Certificate*> allOf(const Cluster& cluster) {
  return recordsIn<Certificate>(cluster.memo(findCertificates));
}

bool outlives(const Certificate& a, const Certificate& b) {
  return a.notAfter().asTime() > b.notAfter().asTime();
}

Value isRetired(const Certificate& signer) {
  return Value::boolean(
      signer.isAuthority() && std::ranges::any_of(allOf(signer.cluster), [&signer](const Certificate* other) {
        return other->role == signer.role && other->commonName().str() != signer.commonName().str() &&
               isOperatorsSigner(*other) && other->notBefore().asTime() > signer.notBefore().asTime() &&
               openShiftMinor(signer.cluster) != kRenewsClientCertificates;
      }));
}

// Returns true if a certificate in use depends on this CA. A bundle may also keep unused and expired CAs.
bool isAuthorityInUse(const Certificate& authority) {
  const std::vector<const Certificate*> all = allOf(authority.cluster);
  bool hasLeaves = false;
  for (const Certificate* leaf : all) {
    if (leaf->isAuthority() || !leaf->isInUse().isTrue()) continue;
    hasLeaves = true;
    const auto replacesIt = [&](const Certificate* other) {
      return other->isAuthority() && outlives(*other, authority) && leaf->isIssuedBy(*other);
    };
    if (leaf->isIssuedBy(authority) && std::ranges::none_of(all, replacesIt)) return true;
  }
  return authority.isAloneInFile && (!hasLeaves || authority.role == "other");
}

bool isLeafInUse(const Certificate& leaf) {
  if (leaf.annotations.find("openshift.io/ceo-delete-grace-start") != nullptr) return false;
  if (leaf.nodeName.empty() || leaf.isOnNode || leaf.node().isPresent()) return true;
  // Without the Nodes, the operator's own list shows which nodes remain.
  return leaf.node().isUnknown() && operatorStatus(leaf.cluster).isUnknown() &&
         leaf.cluster.memo(findEtcdPods).isPartial();
}

Value isUsedByServer(const Certificate& certificate) {
  return Value::boolean(certificate.role == "peer" || certificate.role == "serving" ||
                        certificate.role == "metrics");
}

Value isUsedByClient(const Certificate& certificate) {
  if (certificate.role != "peer") return Value::boolean(certificate.role.ends_with("client"));
  const Value instance = certificate.isOnNode ? through<Node>(certificate.node(), &Node::instance) : Value();
  const Value separateFile =
      through<Instance>(instance, [](const Instance& i) { return i.setting("peer-client-cert-file"); });
  return Value::boolean(!separateFile.isPresent());
}

Value keyMatches(const Certificate& certificate) {
  if (!certificate.key.isString()) return Value::unknown(missing::kPrivateKeys);
  return fromX509(certificate,
                  [&certificate](const X509Certificate& x509) {
                    return Value::boolean(x509.matchesKey(certificate.key.str()).value_or(false));
                  })
      .at(certificate.key.span());
}

}  // namespace

void Certificate::setContent(const std::vector<LocatedCertificate>& found) {
  x509 = found.front().certificate;
  for (size_t i = 1; i < found.size(); ++i) chain.push_back(found[i].certificate);
}

void Certificate::readField(const Value& field) {
  std::string fault = field.isError() ? field.str() : "";
  if (field.isString()) {
    try {
      const auto found =
          cluster.overlay().state().certificateReader.readPem(spanOf(Text::file("", field.str())));
      if (!holdsPemCertificate(field.str())) fault = "it holds no PEM certificate";
      if (!found.empty()) setContent(found);
    } catch (const SyntaxError& error) {
      fault = error.message;
    }
  }
  if (!fault.empty())
    cluster.problems().push_back(problemAt(field.span(), origin + " cannot be read: " + fault));
}

Value Certificate::notBefore() const { return timeOf(*this, &X509Certificate::notBefore, "not-before"); }

Value Certificate::notAfter() const { return timeOf(*this, &X509Certificate::notAfter, "not-after"); }

Value Certificate::commonName() const {
  if (!description.isNull()) return described(*this, "commonName");
  if (x509) return Value::string(x509->commonName).at(span);
  return isAuthority() ? issuerName() : Value::unknown(missing::kCertificates);
}

Value Certificate::issuerName() const {
  if (!description.isNull()) return described(*this, "issuer");
  return x509 ? Value::string(x509->issuerName).at(span) : annotation(*this, "issuer");
}

Value Certificate::hosts() const {
  if (Value listed = described(*this, "hosts"); !listed.isNull()) {
    Values canonical;
    std::ranges::transform(listed.items(), std::back_inserter(canonical), canonicalHost);
    return listed.isUnknown() ? listed
                              : Value::list(std::move(canonical), listed.missing()).at(listed.span());
  }
  // Obfuscation rewrites the annotation like the rest of the dump, but cannot change the certificate itself.
  const bool isObfuscated = holdsAddressToken(annotation(*this, "hostnames").str());
  return x509 && !isObfuscated ? alternativeNames(*x509).at(span) : annotatedHosts(*this);
}

Value Certificate::covers(const Value& host) const {
  Value wanted = canonicalHost(host);
  Value names = hosts();
  if (wanted.isUnknown() || names.isUnknown()) return wanted.isUnknown() ? wanted : names;
  const std::string& text = wanted.str();
  if (holdsAddressToken(text) && description.isNull() &&
      !holdsAddressToken(annotation(*this, "hostnames").str()))
    return Value::unknown(missing::kRealAddresses);
  const size_t dot = text.find('.');
  const bool matchesWildcard = familyOf(text) == 0 && dot != std::string::npos &&
                               listContains(names, Value::string("*" + text.substr(dot))).isTrue();
  return matchesWildcard ? Value::boolean(true) : listContains(names, wanted);
}

Value Certificate::node() const { return nodeName.empty() ? Value() : nodeCalled(cluster, nodeName); }

bool Certificate::isAuthority() const {
  return isSigner() || (role == "other" && (x509 ? x509->isAuthority : description["isAuthority"].isTrue()));
}

bool Certificate::isIssuedBy(const Certificate& authority) const {
  if (!x509 || !authority.x509) return isSame(issuerName(), authority.commonName());
  const X509Certificate* link = x509.get();
  for (size_t length = 0; length < kMaxChainLength; ++length) {
    if (link->isSignedBy(*authority.x509)) return true;
    const auto next = std::ranges::find_if(
        chain, [link](const X509Ptr& c) { return c.get() != link && link->isSignedBy(*c); });
    if (next == chain.end()) break;
    link = next->get();
  }
  return false;
}

const Value& Certificate::isInUse() const {
  return isInUse_.get(
      [this] { return Value::boolean(isAuthority() ? isAuthorityInUse(*this) : isLeafInUse(*this)); });
}

const RecordType& Certificate::recordType() {
  using F = FieldsOf<Certificate>;
  static const RecordType type = {
      "Certificate",
      "A certificate. If it was scrubbed, its hosts, dates and issuer come from its Secret's annotations.",
      {
          F::field("name", "string",
                   "Its Secret's name without a revision, its file's name, or a CA's common name.",
                   [](const Certificate& c) { return Value::string(c.name).at(c.span); }),
          F::field("origin", "string", "Where this copy is.", &Certificate::label),
          F::field("role", "string{peer,serving,metrics,client,metrics-client,signer,metrics-signer,other}",
                   "What etcd uses it for. `other` is a certificate that is not known to be etcd's.",
                   [](const Certificate& c) { return Value::string(c.role); }),
          F::field("nodeName", "string?", "The name of the node that it belongs to.",
                   [](const Certificate& c) { return textOrNull(c.nodeName); }),
          F::field("node", "Node?", "The node that it belongs to.", &Certificate::node),
          F::field(
              "owner", "string", "`nodeName`, or else `name`.",
              [](const Certificate& c) { return Value::string(c.nodeName.empty() ? c.name : c.nodeName); }),
          F::field("apiServer", "ApiServer?", "The API server that has this copy; null for any other copy.",
                   &Certificate::apiServer),
          F::field("isInUse", "bool",
                   "False if its node was removed, and for a CA that no certificate in use depends on.",
                   &Certificate::isInUse),
          F::field("isAuthority", "bool", "It is a CA.",
                   [](const Certificate& c) { return Value::boolean(c.isAuthority()); }),
          F::field("isSigner", "bool", "Its role is `signer` or `metrics-signer`.",
                   [](const Certificate& c) { return Value::boolean(c.isSigner()); }),
          F::field("isFromBundle", "bool", "It is a CA in a bundle, so it has no private key beside it.",
                   [](const Certificate& c) { return Value::boolean(c.isFromBundle); }),
          F::field("isOnNode", "bool", "It is from a node's own files.",
                   [](const Certificate& c) { return Value::boolean(c.isOnNode); }),
          F::field("isRetired", "bool", "It is a signer, and the operator has created a newer one.",
                   isRetired),
          F::field("renewsItself", "bool", "The operator renews it before it expires. False unless proven.",
                   renewsItself),
          F::field("commonName", "string", "Its subject's common name.", &Certificate::commonName),
          F::field("issuer", "string", "Its issuer's common name.", &Certificate::issuerName),
          F::field("fingerprint", "string", "Its SHA-256, in hex.",
                   [](const Certificate& c) {
                     return fromX509(c,
                                     [](const X509Certificate& x) { return Value::string(x.fingerprint); });
                   }),
          F::field("notBefore", "timestamp", "The start of its validity.", &Certificate::notBefore),
          F::field("notAfter", "timestamp", "The end of its validity.", &Certificate::notAfter),
          F::field("hosts", "list<string>", "The addresses and names that it covers.", &Certificate::hosts),
          F::field("isUsedByServer", "bool", "Its role is `peer`, `serving` or `metrics`.", isUsedByServer),
          F::field("isUsedByClient", "bool",
                   "Its role is `client`, `metrics-client` or `peer`. False for a node's peer certificate "
                   "file if that node is proven to set `peer-client-cert-file`.",
                   isUsedByClient),
          F::field("allowsServer", "bool", "Its extended key usage allows use by a server.",
                   [](const Certificate& c) {
                     return usageOf(c, &X509Certificate::allowsServer, "allowsServer");
                   }),
          F::field("allowsClient", "bool", "Its extended key usage allows use by a client.",
                   [](const Certificate& c) {
                     return usageOf(c, &X509Certificate::allowsClient, "allowsClient");
                   }),
          F::field("keyMatches", "bool", "The private key beside it matches it. Points at the key.",
                   keyMatches),
          F::method("covers", "string", "bool",
                    "A TLS client that connects to this host accepts it. Wildcard names are matched.",
                    &Certificate::covers),
      }};
  return type;
}

}  // namespace etcdlint
