#include "messages/log_facts.h"

#include <algorithm>
#include <array>

namespace etcdlint::facts {

const std::vector<Signature>& all() {
  static const std::vector<Signature> signatures = [] {
    constexpr std::array<std::string_view, 10> kIds = {kStart,  kCommand, kVersion, kName,      kIdentity,
                                                       kOwnUrl, kPeerUrl, kReady,   kPublished, kRefusal};
    std::vector<Signature> found;
    for (const Message& message : builtInMessages()) {
      if (!message.timelineKind.empty() || std::ranges::count(kIds, message.id) > 0)
        found.push_back(signatureOfMessages({&message}));
    }
    return found;
  }();
  return signatures;
}

}  // namespace etcdlint::facts
