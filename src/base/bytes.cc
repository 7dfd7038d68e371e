#include "base/bytes.h"

#include <fmt/core.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

#include "base/strings.h"

namespace etcdlint {
namespace {

unsigned char* writable(std::string& bytes) { return reinterpret_cast<unsigned char*>(bytes.data()); }

}  // namespace

std::optional<std::string> decodeBase64(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, isSpace);
  while (digits.ends_with('=')) digits.pop_back();
  if (digits.size() % 4 == 1 || contains(digits, "=") || contains(digits, "-")) return std::nullopt;
  const size_t size = digits.size() * 3 / 4;
  digits.append((4 - digits.size() % 4) % 4, '=');
  std::string bytes(digits.size(), '\0');
  if (EVP_DecodeBlock(writable(bytes), unsignedBytes(digits), static_cast<int>(digits.size())) < 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

std::string encodeBase64(std::string_view bytes) {
  std::string text((bytes.size() + 2) / 3 * 4, '\0');
  EVP_EncodeBlock(writable(text), unsignedBytes(bytes), static_cast<int>(bytes.size()));
  return text;
}

std::string toHex(std::string_view bytes) {
  std::string hex;
  for (const char byte : bytes) hex += fmt::format("{:02x}", static_cast<unsigned char>(byte));
  return hex;
}

std::string sha256(std::string_view bytes) {
  startOpenSsl();
  std::string digest(SHA256_DIGEST_LENGTH, '\0');
  SHA256(unsignedBytes(bytes), bytes.size(), writable(digest));
  return digest;
}

void startOpenSsl() { OPENSSL_init_crypto(OPENSSL_INIT_NO_LOAD_CONFIG, nullptr); }

}  // namespace etcdlint
