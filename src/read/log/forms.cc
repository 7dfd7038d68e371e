#include "read/log/forms.h"

#include <algorithm>

namespace etcdlint {
namespace {

// Returns the shortest text that holds both parts of one line. `first` may be unset.
std::string_view covering(std::string_view first, std::string_view second) {
  if (first.data() == nullptr) return second;
  return {std::min(first.data(), second.data()),
          std::max(first.data() + first.size(), second.data() + second.size())};
}

// zap does not merge fields, so a key can occur twice.
std::optional<LineMatch> matchOfField(const JsonForm::Field& wanted, const JsonLine& line) {
  for (const JsonLine::Field& field : line.fields()) {
    if (field.key != wanted.key) continue;
    if (std::optional<LineMatch> match = wanted.pattern.matchIn(field.value)) return match;
  }
  return std::nullopt;
}

}  // namespace

std::optional<LineMatch> JsonForm::matchIn(const JsonLine& line) const {
  const auto msg = std::ranges::find(line.fields(), std::string_view("msg"), &JsonLine::Field::key);
  if (msg == line.fields().end() || (quotesObject && !line.isComplete())) return std::nullopt;
  LineMatch match;
  for (const Field& field : fields) {
    const std::optional<LineMatch> part = matchOfField(field, line);
    if (!part) return std::nullopt;
    match.text = covering(match.text, part->text);
    match.groups.insert(match.groups.end(), part->groups.begin(), part->groups.end());
  }
  if (std::ranges::count(fields, msg->key, &Field::key) == 0) match.text = covering(match.text, msg->value);
  if (quotesObject) match.text = line.object();
  std::ranges::sort(match.groups);
  return match;
}

}  // namespace etcdlint
