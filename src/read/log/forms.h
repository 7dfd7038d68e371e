#pragma once

#include <optional>
#include <string>
#include <vector>

#include "read/log/json_line.h"
#include "read/log/pattern.h"

// The forms in which one message can be printed. They are immutable, and threads may share them.
namespace etcdlint {

// A structured line with one of these `msg` values, in which each listed field matches its pattern.
struct JsonForm {
  struct Field {
    std::string key;
    Pattern pattern;
  };

  // Returns the match in a line whose `msg` is known to be one of `msgs`. Its text runs from the first to
  // the last part that matched. The whole `msg` is such a part, unless `fields` has a pattern for it.
  std::optional<LineMatch> matchIn(const JsonLine& line) const;

  std::vector<std::string> msgs;
  std::vector<Field> fields = {};
  bool quotesObject = false;  // The matched text is the whole object, which must be complete.
};

// If a structured line is complete and a JSON form lists its `msg`, the JSON forms alone decide whether it
// is this message. The text patterns apply to every other line.
struct MessageForms {
  std::vector<Pattern> text;
  std::vector<JsonForm> json = {};
};

}  // namespace etcdlint
