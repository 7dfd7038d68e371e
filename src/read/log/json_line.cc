#include "read/log/json_line.h"

#include "base/strings.h"

namespace etcdlint {
namespace {

constexpr size_t kCutOff = std::string_view::npos;

// Returns the line from the object's opening brace on, or nothing. zap always writes the level first.
std::string_view fromOpeningBrace(std::string_view line) {
  const size_t at = line.find('{');
  return at != kCutOff && line.substr(at).starts_with(R"({"level":)") ? line.substr(at) : std::string_view();
}

// Returns the index of the quote that closes the string whose text starts at `start`.
size_t closingQuote(std::string_view text, size_t start) {
  for (size_t at = text.find('"', start); at != kCutOff; at = text.find('"', at + 1)) {
    size_t backslashes = 0;
    while (at - backslashes > start && text[at - backslashes - 1] == '\\') ++backslashes;
    if (backslashes % 2 == 0) return at;
  }
  return kCutOff;
}

// Returns the index of the comma or brace that follows the value which starts at `at`.
size_t endOfJsonValue(std::string_view text, size_t at) {
  for (size_t depth = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (depth == 0 && (c == ',' || c == '}' || c == ']')) return at;
    if (c == '"') at = closingQuote(text, at + 1);
    if (at == kCutOff) break;
    if (c == '[' || c == '{') ++depth;
    if (c == ']' || c == '}') --depth;
  }
  return kCutOff;
}

}  // namespace

std::string_view msgOfLine(std::string_view line) {
  // The search leaves out the key's first quote, since it is faster when it starts with a rare character.
  constexpr std::string_view kKey = R"(msg":")";
  const std::string_view object = fromOpeningBrace(line);
  const size_t key = object.find(kKey);
  if (key == kCutOff || object[key - 1] != '"') return {};
  const size_t start = key + kKey.size();
  const size_t end = closingQuote(object, start);
  return end == kCutOff ? std::string_view() : object.substr(start, end - start);
}

std::optional<std::string_view> stringFieldOf(std::string_view object, std::string_view key) {
  const size_t at = object.find('"' + std::string(key) + '"');
  const size_t open = at == kCutOff ? at : object.find_first_not_of(": ", at + key.size() + 2);
  if (open == kCutOff || object[open] != '"') return std::nullopt;
  const size_t close = closingQuote(object, open + 1);
  return close == kCutOff ? std::nullopt : std::optional(object.substr(open + 1, close - open - 1));
}

void JsonLine::read(std::string_view line) {
  fields_.clear();
  object_ = {};
  const std::string_view text = fromOpeningBrace(line);
  // `at` is the index of the brace or comma before the next field.
  for (size_t at = 0; at + 1 < text.size() && text[at + 1] == '"';) {
    const size_t keyEnd = closingQuote(text, at + 2);
    if (keyEnd == kCutOff || !text.substr(keyEnd).starts_with("\":")) return;
    const size_t start = keyEnd + 2;
    const bool isString = text.substr(start).starts_with('"');
    const size_t end = isString ? closingQuote(text, start + 1) : endOfJsonValue(text, start);
    if (end == kCutOff) return;
    const size_t first = isString ? start + 1 : start;
    fields_.push_back({text.substr(at + 2, keyEnd - at - 2), text.substr(first, end - first)});
    at = isString ? end + 1 : end;
    if (text.substr(at).starts_with(',')) continue;
    if (trim(text.substr(at)) == "}") object_ = text.substr(0, text.find('}', at) + 1);
    return;
  }
}

}  // namespace etcdlint
