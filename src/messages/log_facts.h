#pragma once

#include <vector>

#include "messages/signature.h"

namespace etcdlint {

// The signatures that the model itself reads from every etcd log, whatever rules are loaded.
namespace facts {

inline constexpr const char* kStart = "start";        // A start; zap's line holds the settings.
inline constexpr const char* kCommand = "command";    // The command line, from 3.5 on.
inline constexpr const char* kVersion = "version";    // Group `version`.
inline constexpr const char* kName = "name";          // Group `name`: the member that writes the log.
inline constexpr const char* kIdentity = "identity";  // Group `memberId`: the same.
inline constexpr const char* kOwnUrl = "own-url";     // Group `url`: where that member is.
inline constexpr const char* kPeerUrl = "peer-url";   // Groups `memberId` and `url`, of any member.
inline constexpr const char* kServing = "serving";    // A start succeeded.
inline constexpr const char* kElection = "election";
inline constexpr const char* kSlowDisk = "slow-disk";
inline constexpr const char* kSlowRequest = "slow-request";
inline constexpr const char* kRefusal =
    "refusal";  // Group `address`, and `ips` and `names` if they were the reason.

const std::vector<Signature>& all();

}  // namespace facts

}  // namespace etcdlint
