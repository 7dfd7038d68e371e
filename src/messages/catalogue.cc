#include "messages/catalogue.h"

#include <algorithm>
#include <mutex>

namespace etcdlint {
namespace {

MessageForms makeForms(const Message& message) {
  MessageForms forms;
  for (const std::string_view source : message.text) forms.text.emplace_back(std::string(source));
  for (const Message::Json& json : message.json) {
    JsonForm form{{json.msgs.begin(), json.msgs.end()}, {}, json.quotesObject};
    for (const auto& [key, source] : json.fields)
      form.fields.push_back({std::string(key), Pattern(std::string(source))});
    forms.json.push_back(std::move(form));
  }
  return forms;
}

}  // namespace

const Message* findMessage(std::string_view id) {
  const std::span<const Message> all = builtInMessages();
  const auto found = std::ranges::lower_bound(all, id, {}, &Message::id);
  return found != all.end() && found->id == id ? &*found : nullptr;
}

std::vector<std::string> messageIds() {
  std::vector<std::string> ids;
  for (const Message& message : builtInMessages()) ids.emplace_back(message.id);
  return ids;
}

const std::shared_ptr<const MessageForms>& formsOfMessage(const Message& message) {
  static std::mutex mutex;
  static std::vector<std::shared_ptr<const MessageForms>> made(builtInMessages().size());
  const std::lock_guard lock(mutex);
  std::shared_ptr<const MessageForms>& forms = made.at(&message - builtInMessages().data());
  if (!forms) forms = std::make_shared<const MessageForms>(makeForms(message));
  return forms;
}

}  // namespace etcdlint
