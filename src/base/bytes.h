#pragma once

#include <optional>
#include <string>
#include <string_view>

// Encodings and hashes of byte strings. Any thread may call these functions.
namespace etcdlint {

// Returns the decoded bytes, or nullopt if the text is not base64. It ignores white space and accepts missing
// padding.
std::optional<std::string> decodeBase64(std::string_view text);
std::string encodeBase64(std::string_view bytes);

std::string toHex(std::string_view bytes);
std::string sha256(std::string_view bytes);
inline std::string sha256Hex(std::string_view bytes) { return toHex(sha256(bytes)); }

// Initialises OpenSSL; call it before any other use of that library. It does not load the host's
// configuration, because a FIPS setting there rejects certificate chains that etcd accepts.
void startOpenSsl();

// Returns the bytes as the pointer type that OpenSSL takes.
inline const unsigned char* unsignedBytes(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

}  // namespace etcdlint
