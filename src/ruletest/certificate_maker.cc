#include "ruletest/certificate_maker.h"

#include <openssl/pem.h>
#include <openssl/rand.h>
#include <openssl/x509v3.h>

#include <memory>
#include <stdexcept>

#include "base/address.h"
#include "base/bytes.h"
#include "base/strings.h"

namespace etcdlint {
namespace {

void require(bool succeeded) {
  if (!succeeded)
    throw std::runtime_error("OpenSSL could not make the certificate; check its name and hosts");
}

template <typename T, typename Free>
std::unique_ptr<T, Free> own(T* pointer, Free release) {
  require(pointer != nullptr);
  return {pointer, release};
}

auto input(const std::string& pem) {
  return own(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free);
}

template <typename Write>
std::string toPem(Write write) {
  const auto output = own(BIO_new(BIO_s_mem()), BIO_free);
  require(write(output.get()) == 1);
  std::string pem(BIO_ctrl_pending(output.get()), '\0');
  BIO_read(output.get(), pem.data(), static_cast<int>(pem.size()));
  return pem;
}

void addExtension(X509* certificate, int id, const std::vector<std::string>& values) {
  if (values.empty()) return;
  const auto extension =
      own(X509V3_EXT_conf_nid(nullptr, nullptr, id, join(values, ",").c_str()), X509_EXTENSION_free);
  X509_add_ext(certificate, extension.get(), -1);
}

void describe(X509* certificate, const CertificateRequest& request) {
  uint64_t serial = 0;
  RAND_bytes(reinterpret_cast<unsigned char*>(&serial), sizeof serial);
  X509_set_version(certificate, X509_VERSION_3);
  ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate), serial);
  ASN1_TIME_set(X509_getm_notBefore(certificate), request.notBefore.seconds);
  ASN1_TIME_set(X509_getm_notAfter(certificate), request.notAfter.seconds);
  require(X509_NAME_add_entry_by_txt(X509_get_subject_name(certificate), "CN", MBSTRING_UTF8,
                                     unsignedBytes(request.commonName),
                                     static_cast<int>(request.commonName.size()), -1, 0) == 1);
  addExtension(certificate, NID_basic_constraints,
               {"critical", request.isAuthority ? "CA:TRUE" : "CA:FALSE"});
  std::vector<std::string> usages;
  if (request.forServer && !request.isAuthority) usages.emplace_back("serverAuth");
  if (request.forClient && !request.isAuthority) usages.emplace_back("clientAuth");
  addExtension(certificate, NID_ext_key_usage, usages);
  std::vector<std::string> names;
  names.reserve(request.hosts.size());
  for (const std::string& host : request.hosts)
    names.push_back(host.starts_with("DNS:") ? host : (IpAddress::parse(host) ? "IP:" : "DNS:") + host);
  addExtension(certificate, NID_subject_alt_name, names);
}

}  // namespace

Credential makeCertificate(const CertificateRequest& request, const Credential* issuer) {
  startOpenSsl();
  const auto key = own(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
  const auto certificate = own(X509_new(), X509_free);
  describe(certificate.get(), request);
  X509_set_pubkey(certificate.get(), key.get());
  if (issuer == nullptr) {
    X509_set_issuer_name(certificate.get(), X509_get_subject_name(certificate.get()));
    require(X509_sign(certificate.get(), key.get(), EVP_sha256()) > 0);
  } else {
    const auto authority =
        own(PEM_read_bio_X509(input(issuer->certificate).get(), nullptr, nullptr, nullptr), X509_free);
    const auto signingKey =
        own(PEM_read_bio_PrivateKey(input(issuer->key).get(), nullptr, nullptr, nullptr), EVP_PKEY_free);
    X509_set_issuer_name(certificate.get(), X509_get_subject_name(authority.get()));
    require(X509_sign(certificate.get(), signingKey.get(), EVP_sha256()) > 0);
  }
  return {toPem([&](BIO* output) { return PEM_write_bio_X509(output, certificate.get()); }),
          toPem([&](BIO* output) {
            return PEM_write_bio_PrivateKey(output, key.get(), nullptr, nullptr, 0, nullptr, nullptr);
          })};
}

}  // namespace etcdlint
