#include "model/openshift/placeholders.h"

#include <re2/re2.h>

#include <algorithm>

namespace etcdlint {
namespace {

const std::string kOperatorsPlaceholders =
    R"(\$\{(?:IMAGE|OPERATOR_IMAGE|VERBOSITY|LISTEN_ON_ALL_IPS|LOCALHOST_IP|COMPUTED_ENV_VARS)\}|\{\{-? ?\.[A-Z]\w+ ?-?\}\})";

// Adds each new match to `found`. `place` turns a match into a value that points at it.
template <typename Place>
void collect(std::string_view text, const RE2& pattern, Values& found, Place place) {
  re2::StringPiece rest(text);
  for (re2::StringPiece match; RE2::FindAndConsume(&rest, pattern, &match);) {
    const std::string_view name(match.data(), match.size());
    if (std::ranges::count(found, name, &Value::str) == 0) found.push_back(place(name));
  }
}

void collectIn(const Value& value, Values& found) {
  static const RE2 pattern("(" + kOperatorsPlaceholders + "|REVISION|NODE_NAME|NODE_ENVVAR_NAME)");
  collect(value.str(), pattern, found, [&value](std::string_view name) { return value.slice(name); });
  for (const Value& item : value.items()) collectIn(item, found);
  for (const Entry& entry : value.entries()) collectIn(entry.second, found);
}

}  // namespace

Value placeholdersInTemplate(const TextPtr& text) {
  static const RE2 pattern("(" + kOperatorsPlaceholders + ")");
  Values found;
  collect(text->bytes(), pattern, found,
          [&text](std::string_view name) { return stringAt(spanOfView(text, name)); });
  return Value::list(std::move(found));
}

Value placeholdersInPod(const Value& pod) {
  Values found;
  collectIn(pod["spec"], found);
  collectIn(pod["metadata"]["labels"], found);
  return Value::list(std::move(found));
}

TextPtr renderTemplate(TextPtr text, int64_t revision, std::string_view nodeName, std::string_view infix) {
  text = Text::substituted(text, "REVISION", std::to_string(revision));
  text = Text::substituted(text, "NODE_NAME", nodeName);
  return Text::substituted(text, "NODE_ENVVAR_NAME", infix);
}

}  // namespace etcdlint
