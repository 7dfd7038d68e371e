#include "messages/log_facts.h"

#include <algorithm>

namespace etcdlint::facts {

const std::vector<Signature>& all() {
  static const std::vector<Signature> signatures = [] {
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
