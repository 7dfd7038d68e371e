#include "read/pki/x509.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <ctime>

#include "base/address.h"
#include "base/bytes.h"
#include "base/strings.h"
#include "read/document/secret.h"

namespace etcdlint {
namespace {

constexpr std::string_view kBegin = "-----BEGIN CERTIFICATE-----";
constexpr std::string_view kEnd = "-----END CERTIFICATE-----";

// Without this callback, OpenSSL would prompt for a password on the terminal.
int noPassword(char* /*buffer*/, int /*size*/, int /*isWriting*/, void* /*data*/) { return -1; }

std::unique_ptr<BIO, int (*)(BIO*)> streamOver(std::string_view bytes) {
  return {BIO_new_mem_buf(bytes.data(), static_cast<int>(bytes.size())), BIO_free};
}

std::string_view view(const ASN1_STRING* text) {
  return {reinterpret_cast<const char*>(ASN1_STRING_get0_data(text)),
          static_cast<size_t>(ASN1_STRING_length(text))};
}

std::string commonNameIn(const X509_NAME* name) {
  const int index = X509_NAME_get_index_by_NID(name, NID_commonName, -1);
  return index < 0 ? "" : std::string(view(X509_NAME_ENTRY_get_data(X509_NAME_get_entry(name, index))));
}

std::optional<Time> timeOf(const ASN1_TIME* time) {
  std::tm parts{};
  if (ASN1_TIME_to_tm(time, &parts) != 1) return std::nullopt;
  return Time{timegm(&parts), 0};
}

void readAlternativeNames(const X509* native, X509Certificate& certificate) {
  const std::unique_ptr<GENERAL_NAMES, void (*)(GENERAL_NAMES*)> names(
      static_cast<GENERAL_NAMES*>(X509_get_ext_d2i(native, NID_subject_alt_name, nullptr, nullptr)),
      GENERAL_NAMES_free);
  for (int i = 0; i < sk_GENERAL_NAME_num(names.get()); ++i) {
    const GENERAL_NAME* name = sk_GENERAL_NAME_value(names.get(), i);
    if (name->type == GEN_DNS) certificate.dnsNames.push_back(lowerAscii(view(name->d.dNSName)));
    if (name->type != GEN_IPADD) continue;
    if (const auto address = IpAddress::fromBytes(view(name->d.iPAddress))) {
      certificate.ipAddresses.push_back(address->text());
    }
  }
}

}  // namespace

std::shared_ptr<const X509Certificate> X509Certificate::parse(std::string_view der) {
  startOpenSsl();
  const unsigned char* cursor = unsignedBytes(der);
  const std::shared_ptr<X509> native(d2i_X509(nullptr, &cursor, static_cast<long>(der.size())), X509_free);
  ERR_clear_error();
  if (!native) return nullptr;
  const auto notBefore = timeOf(X509_get0_notBefore(native.get()));
  const auto notAfter = timeOf(X509_get0_notAfter(native.get()));
  if (!notBefore || !notAfter) return nullptr;

  auto certificate = std::make_shared<X509Certificate>();
  certificate->native_ = native;
  certificate->commonName = commonNameIn(X509_get_subject_name(native.get()));
  certificate->issuerName = commonNameIn(X509_get_issuer_name(native.get()));
  certificate->fingerprint = sha256Hex(der);
  certificate->notBefore = *notBefore;
  certificate->notAfter = *notAfter;
  certificate->isAuthority = X509_check_ca(native.get()) != 0;
  const uint32_t usage = X509_get_extended_key_usage(native.get());
  certificate->allowsServer = (usage & (XKU_SSL_SERVER | XKU_ANYEKU)) != 0;
  certificate->allowsClient = (usage & (XKU_SSL_CLIENT | XKU_ANYEKU)) != 0;
  readAlternativeNames(native.get(), *certificate);
  return certificate;
}

bool X509Certificate::isSignedBy(const X509Certificate& authority) const {
  const std::lock_guard lock(signedByMutex_);
  const auto [known, isNew] = signedBy_.try_emplace(authority.fingerprint);
  if (isNew) {
    known->second = authority.isAuthority &&
                    X509_NAME_cmp(X509_get_issuer_name(native_.get()),
                                  X509_get_subject_name(authority.native_.get())) == 0 &&
                    X509_verify(native_.get(), X509_get0_pubkey(authority.native_.get())) == 1;
    ERR_clear_error();
  }
  return known->second;
}

std::optional<bool> X509Certificate::matchesKey(std::string_view pem) const {
  const auto input = streamOver(pem);
  const std::unique_ptr<EVP_PKEY, void (*)(EVP_PKEY*)> key(
      PEM_read_bio_PrivateKey(input.get(), nullptr, noPassword, nullptr), EVP_PKEY_free);
  const bool matches = key && X509_check_private_key(native_.get(), key.get()) == 1;
  ERR_clear_error();
  return key ? std::optional(matches) : std::nullopt;
}

std::string commonNameOfRequest(std::string_view pem) {
  startOpenSsl();
  const auto input = streamOver(pem);
  const std::unique_ptr<X509_REQ, void (*)(X509_REQ*)> request(
      PEM_read_bio_X509_REQ(input.get(), nullptr, noPassword, nullptr), X509_REQ_free);
  ERR_clear_error();
  return request ? commonNameIn(X509_REQ_get_subject_name(request.get())) : "";
}

bool holdsPemCertificate(std::string_view text) { return contains(text, kBegin); }

bool holdsPrivateKey(std::string_view text) {
  constexpr std::string_view kMark = "PRIVATE KEY-----";
  const size_t mark = text.find(kMark);
  if (mark == std::string_view::npos) return false;
  const std::string_view rest = text.substr(mark + kMark.size());
  return !isRedacted(replaceAll(rest.substr(0, rest.find("-----END")), "\n", ""));
}

std::vector<LocatedCertificate> CertificateReader::readPem(const Span& source) const {
  const std::lock_guard lock(mutex_);
  const std::string_view bytes = source.bytes();
  std::vector<LocatedCertificate> found;
  for (size_t begin = bytes.find(kBegin); begin != std::string_view::npos;) {
    const size_t body = begin + kBegin.size();
    const Span span = spanOf(source.text, source.begin + begin, source.begin + body);
    const size_t end = bytes.find(kEnd, body);
    if (end == std::string_view::npos)
      throw SyntaxError{span, "the certificate is cut off: it has no END line"};
    if (isRedacted(bytes.substr(body, end - body))) return {};
    const std::string der = decodeBase64(bytes.substr(body, end - body)).value_or("");
    std::shared_ptr<const X509Certificate>& certificate = byDer_[der];
    if (!certificate) certificate = X509Certificate::parse(der);
    if (!certificate) throw SyntaxError{span, "the certificate is damaged: it does not decode as X.509"};
    found.push_back({certificate, span});
    begin = bytes.find(kBegin, end);
  }
  return found;
}

}  // namespace etcdlint
