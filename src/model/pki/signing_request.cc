#include "model/pki/signing_request.h"

#include "base/bytes.h"
#include "read/pki/x509.h"

namespace etcdlint {
namespace {

Value creationTimeOf(const SigningRequest& request) {
  return timestampOf(request.object["metadata"]["creationTimestamp"]);
}

// Returns the name of the requesting node. A kubelet makes its first request as the bootstrap user, so then
// only the encoded request names the node.
Value requestingNode(const SigningRequest& request) {
  constexpr std::string_view kPrefix = "system:node:";
  const Value spec = request.object["spec"];
  const std::string user = spec["username"].str();
  const std::string name = user.starts_with(kPrefix)
                               ? user
                               : commonNameOfRequest(decodeBase64(spec["request"].str()).value_or(""));
  return Value::string(name.starts_with(kPrefix) ? name.substr(kPrefix.size()) : "")
      .at(spec["username"].span());
}

}  // namespace

const RecordType& SigningRequest::recordType() {
  using F = FieldsOf<SigningRequest>;
  static const RecordType type = {
      "SigningRequest",
      "A CertificateSigningRequest.",
      {
          F::field("name", "string", "Its name.", &SigningRequest::label),
          F::field("nodeName", "string",
                   "The node whose kubelet made the request; empty if it is not from a kubelet.",
                   requestingNode),
          F::field("signer", "string", "The name of the requested signer.",
                   [](const SigningRequest& r) { return textOrEmpty(r.object["spec"]["signerName"]); }),
          F::field("created", "timestamp", "When it was created.", creationTimeOf),
          F::field("isPending", "bool", "It is neither approved nor denied.",
                   [](const SigningRequest& r) {
                     return Value::boolean(r.object["status"]["conditions"].items().empty());
                   }),
      }};
  return type;
}

Value findSigningRequests(const Cluster& cluster) {
  const Value all = recordsOfObjects<SigningRequest>(cluster, cluster.objects(collections::kSigningRequests));
  return filterRecords<SigningRequest>(all,
                                       [](const SigningRequest& r) { return creationTimeOf(r).isPresent(); });
}

}  // namespace etcdlint
