#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace etcdlint {

// Ignores white space and accepts missing padding.
std::optional<std::string> decodeBase64(std::string_view text);
std::string encodeBase64(std::string_view bytes);

std::string toHex(std::string_view bytes);
std::string sha256(std::string_view bytes);
inline std::string sha256Hex(std::string_view bytes) { return toHex(sha256(bytes)); }

// Call before any other use of OpenSSL. It leaves the host's configuration unread, because a FIPS
// setting there fails chains that etcd accepts.
void startOpenSsl();

// OpenSSL's view of a byte string.
inline const unsigned char* unsignedBytes(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

}  // namespace etcdlint
