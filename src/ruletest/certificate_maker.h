#pragma once

#include <string>
#include <vector>

#include "base/time.h"
#include "rules/rule_test.h"

// Generates certificates for tests and fixtures, so that they need not store private keys. Any thread may
// call it.
namespace etcdlint {

// A certificate and its key, both in PEM.
struct Credential {
  std::string certificate;
  std::string key;
};

// Returns a new key and its certificate, which is self-signed if `issuer` is null. Throws std::runtime_error
// if OpenSSL rejects the request.
Credential makeCertificate(const CertificateRequest& request, const Credential* issuer);

}  // namespace etcdlint
