#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/cluster.h"
#include "read/pki/x509.h"

// A Certificate is one copy of a certificate, with its place in the input. If the copy was scrubbed, some
// fields come from its Secret's annotations. The records belong to one Cluster and its thread.
namespace etcdlint {

using X509Ptr = std::shared_ptr<const X509Certificate>;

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
  bool isSigner() const { return role.ends_with("signer"); }
  bool isAuthority() const;
  // Returns true if `authority` signed it, directly or through the certificates that follow it in its file.
  bool isIssuedBy(const Certificate& authority) const;
  const Value& isInUse() const;

  // Sets the certificate to the first item, and its chain to the other items.
  void setContent(const std::vector<LocatedCertificate>& found);
  // Sets the content from a field that `secretValue` decoded. A damaged field is reported as a problem.
  void readField(const Value& field);

  std::string name;    // The same for every copy and revision.
  std::string origin;  // Such as "Secret etcd-client-17 in openshift-kube-apiserver".
  std::string role;
  std::string nodeName;  // The node that it belongs to; otherwise empty.
  Span span;
  Value apiServer;  // The API server whose copy it is; otherwise null.
  X509Ptr x509;     // Null if it was scrubbed or is damaged.
  std::vector<X509Ptr> chain;
  Value annotations;
  Value description;          // The values that a listing or a log line gives, by field name.
  Value key;                  // Its private key's text, or unknown. No field exposes it.
  bool isAloneInFile = true;  // False for one of several CAs in a bundle.
  bool isFromBundle = false;
  bool isOnNode = false;

 private:
  LazyValue isInUse_;
};

}  // namespace etcdlint
