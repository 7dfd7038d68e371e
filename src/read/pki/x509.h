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

namespace etcdlint {

class X509Certificate {
 public:
  // Null if `der` is not a certificate.
  static std::shared_ptr<const X509Certificate> parse(std::string_view der);

  // By signature, not by name alone: authorities often share a name. Dates play no part.
  bool isSignedBy(const X509Certificate& authority) const;
  // Nothing if `pem` is not a readable, unencrypted private key.
  std::optional<bool> matchesKey(std::string_view pem) const;

  std::string commonName;
  std::string issuerName;
  std::string fingerprint;  // SHA-256, in hex.
  Time notBefore;
  Time notAfter;
  std::vector<std::string> ipAddresses;  // In canonical spelling.
  std::vector<std::string> dnsNames;
  bool isAuthority = false;
  // Both are true without an extended key usage.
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

// The subject's common name in a PEM signing request; empty if it cannot be read.
std::string commonNameOfRequest(std::string_view pem);

bool holdsPemCertificate(std::string_view text);
// False for a key whose body was scrubbed.
bool holdsPrivateKey(std::string_view text);

// Parses each distinct certificate once: a dump repeats the same few dozens of times.
class CertificateReader {
 public:
  // Every certificate block in the text; other blocks are passed over. Nothing if one of them was
  // scrubbed. Throws SyntaxError.
  std::vector<LocatedCertificate> readPem(const Span& source) const;

 private:
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::shared_ptr<const X509Certificate>> byDer_;
};

}  // namespace etcdlint
