#include "rules/signature_reader.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/strings.h"
#include "messages/catalogue.h"
#include "rules/strict_map.h"

namespace etcdlint {
namespace {

const Message* readMessageId(const Value& id) {
  if (!id.isString()) throw SyntaxError{id.span(), "a message id must be text"};
  if (const Message* message = findMessage(id.str())) return message;
  const std::string hint = didYouMean(id.str(), messageIds());
  throw SyntaxError{
      id.span(),
      fmt::format("unknown message '{}'{}", id.str(),
                  hint.empty() ? "; for a pattern of your own, use 'pattern' and 'containers'" : hint)};
}

// `ids` is one id or a list of them.
Signature readMessageIds(const Value& ids, bool hasOwnContainers) {
  std::vector<const Message*> messages;
  for (const Value& id : ids.is(Kind::List) ? ids.items() : Values{ids}) {
    messages.push_back(readMessageId(id));
    if (!hasOwnContainers &&
        !std::ranges::is_permutation(messages.back()->containers, messages.front()->containers))
      throw SyntaxError{id.span(), fmt::format("'{}' and '{}' come from different containers; use 'message' "
                                               "and 'containers' to say which logs to search",
                                               messages.front()->id, id.str())};
  }
  if (messages.empty()) throw SyntaxError{ids.span(), "a signature needs at least one message"};
  return signatureOfMessages(std::move(messages));
}

std::vector<std::string> readContainers(const StrictMap& map) {
  std::vector<std::string> containers;
  for (const Value& container : map.texts("containers")) containers.push_back(container.str());
  return containers;
}

Signature readMessageMap(const StrictMap& map) {
  if (map.has("pattern"))
    throw SyntaxError{map.required("pattern").span(), "a signature has 'message' or 'pattern', not both"};
  Signature signature = readMessageIds(map.required("message"), map.has("containers"));
  if (map.has("containers")) signature.containers = readContainers(map);
  signature.ns = map.text("namespace");
  if (map.has("containers") || map.has("namespace"))
    signature.id += fmt::format(" in {}:{}", signature.ns, join(signature.containers, ","));
  return signature;
}

}  // namespace

Signature readSignature(const std::string& ruleId, const std::string& name, const Value& value,
                        Reading reading) {
  if (value.isString() || value.is(Kind::List)) return readMessageIds(value, false);
  const StrictMap map(value, "a signature", {"message", "pattern", "containers", "namespace"});
  if (map.has("message")) return readMessageMap(map);
  map.required("containers");
  Signature signature{ruleId + "/" + name, map.text("namespace"), readContainers(map), {}};
  for (const Value& text :
       map.required("pattern").is(Kind::List) ? map.texts("pattern") : Values{map.required("pattern")}) {
    if (text.str().empty()) throw SyntaxError{text.span(), "a pattern is text, and not empty"};
    const Pattern& pattern = signature.patterns.emplace_back(text.str());
    if (reading == Reading::Full && !pattern.compiled().ok())
      throw SyntaxError{text.span(), "invalid pattern: " + pattern.compiled().error()};
  }
  return signature;
}

}  // namespace etcdlint
