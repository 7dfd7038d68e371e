#pragma once

#include <span>
#include <string_view>

// One entry of the message catalogue, data/messages/. The build turns the entries into constant tables
// (tools/pack_messages.cc), so a run parses nothing, and threads may share them.
namespace etcdlint {

struct Message {
  struct Field {
    std::string_view key;
    std::string_view pattern;
  };

  // See JsonForm.
  struct Json {
    std::span<const std::string_view> msgs;
    std::span<const Field> fields;
    bool quotesObject;
  };

  std::string_view id;
  std::string_view meaning;
  std::span<const std::string_view> containers;
  std::span<const std::string_view> groups;  // The names of the groups that its forms capture.
  std::span<const Json> json;
  std::span<const std::string_view> text;
  std::string_view cause;  // What is wrong, as a clause. Empty if the message is not a fault.
  std::string_view fix;
  std::string_view timelineKind;    // Empty if the message is not on the timeline.
  std::string_view timelineDetail;  // `{peer}` stands for the node or member that the line is about.
};

// Returns every message, sorted by id.
std::span<const Message> builtInMessages();

}  // namespace etcdlint
