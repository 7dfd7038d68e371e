#include "messages/signature.h"

#include <re2/re2.h>

#include "messages/catalogue.h"

namespace etcdlint {

Signature signatureOfMessages(std::vector<const Message*> messages) {
  std::string id;
  for (const Message* message : messages) id.append(id.empty() ? "" : "+").append(message->id);
  const std::span<const std::string_view> containers = messages.front()->containers;
  return {std::move(id), "", {containers.begin(), containers.end()}, {}, std::move(messages)};
}

SignatureForms formsOfSignature(const Signature& signature) {
  SignatureForms forms{signature.id, {}};
  for (const Message* message : signature.messages) forms.messages.push_back(formsOfMessage(*message));
  if (!signature.patterns.empty())
    forms.messages.push_back(std::make_shared<const MessageForms>(MessageForms{signature.patterns}));
  return forms;
}

std::set<std::string> groupNamesOf(const Signature& signature) {
  std::set<std::string> names;
  for (const Message* message : signature.messages) {
    for (const std::string_view name : message->groups) names.emplace(name);
  }
  for (const Pattern& pattern : signature.patterns) {
    for (const auto& [name, index] : pattern.compiled().NamedCapturingGroups()) names.insert(name);
  }
  return names;
}

}  // namespace etcdlint
