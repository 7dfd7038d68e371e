#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/cluster.h"
#include "read/pki/x509.h"

namespace etcdlint {

using X509Ptr = std::shared_ptr<const X509Certificate>;

// A certificate in its place. Where it was scrubbed, the Secret's annotations stand in as far as they go.
struct Certificate : ModelRecord<Certificate> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return Value::string(origin).at(span); }

  Value notBefore() const;
  Value notAfter() const;
  Value commonName() const;
  Value issuerName() const;
  Value hosts() const;
  Value covers(const Value& host) const;
  Value node() const;
  bool isAuthority() const;
  // Directly, or through the certificates that follow it in its file.
  bool isIssuedBy(const Certificate& authority) const;
  const Value& isInUse() const;

  // The first is the certificate itself, and the rest its chain.
  void setContent(const std::vector<LocatedCertificate>& found);
  // The same from a decoded field, as `secretValue` gives it. One that is damaged is a problem.
  void readField(const Value& field);

  std::string name;    // The same for every copy and revision.
  std::string origin;  // Such as "Secret etcd-client-17 in openshift-kube-apiserver".
  std::string role;
  std::string nodeName;  // For a node's own certificate; else empty.
  Span span;
  Value apiServer;  // For an API server's copy; else null.
  X509Ptr x509;     // Null if it was scrubbed or is damaged.
  std::vector<X509Ptr> chain;
  Value annotations;
  Value description;          // What a listing or a log line says of it, by the names of its fields.
  Value key;                  // Its private key's text, or unknown. No field gives it out.
  bool isAloneInFile = true;  // False for one of several authorities in a bundle.
  bool isFromBundle = false;
  bool isOnNode = false;

 private:
  LazyValue isInUse_;
};

}  // namespace etcdlint
