#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.h"
#include "value/text.h"

struct x509_st;

// Parses and verifies X.509 certificates with OpenSSL. A parsed certificate and a CertificateReader guard
// their caches with mutexes, so they may be shared between threads.
namespace etcdlint {

class X509Certificate {
 public:
  // Returns the certificate, or null if `der` is not one.
  static std::shared_ptr<const X509Certificate> parse(std::string_view der);

  // Returns whether `authority` signed this certificate. It verifies the signature, because different
  // authorities often have the same name. It ignores the validity dates.
  bool isSignedBy(const X509Certificate& authority) const;
  // Returns whether the private key belongs to this certificate, or nothing if `pem` is not a readable,
  // unencrypted private key.
  std::optional<bool> matchesKey(std::string_view pem) const;

  std::string commonName;
  std::string issuerName;
  std::string fingerprint;  // SHA-256, in hex.
  Time notBefore;
  Time notAfter;
  std::vector<std::string> ipAddresses;  // In canonical form.
  std::vector<std::string> dnsNames;
  bool isAuthority = false;
  // Both are true if the certificate has no extended key usage.
  bool allowsServer = true;
  bool allowsClient = true;

 private:
  std::shared_ptr<x509_st> native_;
  mutable std::mutex signedByMutex_;
  mutable std::map<std::string, bool> signedBy_;
};

struct LocatedCertificate {
  std::shared_ptr<const X509Certificate> certificate;
  Span span;  // Its BEGIN line.
};

// Returns the subject's common name in a PEM signing request, or an empty string if it cannot be read.
std::string commonNameOfRequest(std::string_view pem);

bool holdsPemCertificate(std::string_view text);
// Returns whether the text contains a PEM private key whose body was not redacted.
bool holdsPrivateKey(std::string_view text);

// Parses each distinct certificate only once, because a dump repeats the same certificates dozens of times.
class CertificateReader {
 public:
  // Returns every certificate in the text, and ignores other PEM blocks. Returns none if any certificate was
  // redacted. Throws SyntaxError.
  std::vector<LocatedCertificate> readPem(const Span& source) const;

 private:
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::shared_ptr<const X509Certificate>> byDer_;
};

}  // namespace etcdlint
