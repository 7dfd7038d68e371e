#pragma once

#include <array>
#include <vector>

#include "messages/signature.h"

// The ids of the messages that the model itself reads from every log, whichever rules are loaded.
// data/messages/ describes each one. Any thread may use these.
namespace etcdlint::facts {

inline constexpr const char* kStart = "server-starting";
inline constexpr const char* kCommand = "command-line";
inline constexpr const char* kVersion = "server-version";
inline constexpr const char* kName = "own-name";
inline constexpr const char* kIdentity = "own-id";
inline constexpr const char* kOwnUrl = "own-url";
inline constexpr const char* kPeerUrl = "member-url";
inline constexpr const char* kReady = "ready-to-serve";
inline constexpr const char* kPublished = "member-published";
inline constexpr const char* kStopping = "server-stopping";
inline constexpr const char* kRefusal = "tls-handshake-failed";
inline constexpr const char* kCallerCertificateRejected = "caller-certificate-rejected";
inline constexpr const char* kPeerCertificateRejected = "peer-certificate-rejected";
inline constexpr const char* kOwnCertificateRejected = "own-certificate-rejected";
inline constexpr const char* kClusterIdMismatch = "cluster-id-mismatch";

inline constexpr std::array kIds = {kStart,
                                    kCommand,
                                    kVersion,
                                    kName,
                                    kIdentity,
                                    kOwnUrl,
                                    kPeerUrl,
                                    kReady,
                                    kPublished,
                                    kStopping,
                                    kRefusal,
                                    kCallerCertificateRejected,
                                    kPeerCertificateRejected,
                                    kOwnCertificateRejected,
                                    kClusterIdMismatch};

// Returns a signature for each of kIds, and for each message that is on the timeline.
const std::vector<Signature>& all();

}  // namespace etcdlint::facts
