#include "messages/explanation.h"

#include "messages/catalogue.h"
#include "messages/signature.h"

namespace etcdlint {

const Message* explanationOf(std::string_view line) {
  static const PatternSet faults = [] {
    std::vector<SignatureForms> signatures;
    for (const Message& message : builtInMessages()) {
      if (!message.cause.empty()) signatures.push_back(formsOfSignature(signatureOfMessages({&message})));
    }
    return PatternSet(std::move(signatures));
  }();
  std::vector<Hit> hits;
  faults.search(line, hits);
  const Message* best = nullptr;
  std::pair<ptrdiff_t, size_t> bestRank;
  for (const Hit& hit : hits) {
    const std::string_view text = faults.matchOf(hit.form, line).value().text;
    const std::pair rank(text.data() + text.size() - line.data(), text.size());
    if (best != nullptr && rank <= bestRank) continue;
    best = findMessage(faults.signatures()[hit.signature].id);
    bestRank = rank;
  }
  return best;
}

}  // namespace etcdlint
