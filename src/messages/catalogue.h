#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "messages/message.h"
#include "read/log/forms.h"

// Looks up the messages of the catalogue. Any thread may call these functions.
namespace etcdlint {

// Returns the message with this id, or null if there is none.
const Message* findMessage(std::string_view id);

std::vector<std::string> messageIds();

// Returns the forms of a built-in message, ready for a PatternSet. All callers share one copy, so each
// pattern is compiled at most once.
const std::shared_ptr<const MessageForms>& formsOfMessage(const Message& message);

}  // namespace etcdlint
