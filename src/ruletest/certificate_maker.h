#pragma once

#include <string>
#include <vector>

#include "base/time.h"
#include "rules/rule_test.h"

namespace etcdlint {

// A certificate and its key, both in PEM.
struct Credential {
  std::string certificate;
  std::string key;
};

// Makes a throwaway key and its certificate for a test or a fixture, so that none has to store a key.
// Without an issuer it signs itself. Throws std::runtime_error if OpenSSL refuses the request.
Credential makeCertificate(const CertificateRequest& request, const Credential* issuer);

}  // namespace etcdlint
