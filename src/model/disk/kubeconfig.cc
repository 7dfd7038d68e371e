#include "model/disk/kubeconfig.h"

#include "distribution/missing.h"
#include "model/cluster.h"
#include "model/pki/certificate.h"
#include "read/document/secret.h"
#include "source/path.h"

namespace etcdlint {
namespace {

// Returns the field, decoded in the same way as a Secret's value.
Value embeddedData(const Value& user, const char* key, std::string_view missing) {
  return secretValue(mapOf({{"data", user}}), key, missing);
}

}  // namespace

Value certificatesOfKubeconfig(const Cluster& cluster, const Value& document, const std::string& nodeName) {
  const Value users = document["users"];
  Values certificates;
  for (const Value& entry : users.items()) {
    const Value user = entry["user"];
    concealSecret(mapOf({{"data", user}}));
    const Value field = embeddedData(user, "client-certificate-data", missing::kCertificates);
    if (field.isNull() || field.isUnknown()) continue;
    const std::string file(leafOf(document.span().text->name()));
    auto& certificate = cluster.add<Certificate>();
    certificate.name = (nodeName.empty() ? "" : nodeName + "'s ") + file +
                       (users.items().size() > 1 ? ", user " + entry["name"].str() : "");
    certificate.origin = "the client certificate in " + certificate.name;
    certificate.role = "other";
    certificate.nodeName = nodeName;
    certificate.isOnNode = !nodeName.empty();
    certificate.span = field.span();
    certificate.key = embeddedData(user, "client-key-data", missing::kPrivateKeys);
    certificate.readField(field);
    certificates.push_back(certificate.self());
  }
  return Value::list(std::move(certificates));
}

}  // namespace etcdlint
