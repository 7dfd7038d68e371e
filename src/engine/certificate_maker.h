#pragma once

#include <string>
#include <vector>

#include "value/time.h"

namespace etcdlint {

// A certificate and its key, both in PEM.
struct Credential {
  std::string certificate;
  std::string key;
};

struct CertificateRequest {
  std::string commonName;
  std::vector<std::string> hosts;  // An address becomes an IP SAN; "DNS:" in front forces a name.
  bool forServer = true;           // With neither usage, the certificate has no such extension.
  bool forClient = true;
  bool isAuthority = false;
  Time notBefore;
  Time notAfter;
};

// Makes a throwaway key and its certificate for a test or a fixture, so that none has to store a key.
// Without an issuer it signs itself. Throws std::runtime_error if OpenSSL refuses the request.
Credential makeCertificate(const CertificateRequest& request, const Credential* issuer);

}  // namespace etcdlint
