#include "engine/locate.h"

#include <algorithm>

#include "base/utf8.h"
#include "value/record.h"
#include "value/secrets.h"

namespace etcdlint {
namespace {

// A snippet shows about this many characters.
constexpr size_t kWidth = 100;
constexpr size_t kMaxMarked = 70;
// Secrets are looked for this far around the evidence, so that clipping cannot part one from its name.
constexpr size_t kSearchedBytes = 4096;

Snippet clip(std::u32string before, std::u32string marked, std::u32string after) {
  if (marked.size() > kMaxMarked) {
    after = marked.substr(kMaxMarked) + after;
    marked.resize(kMaxMarked);
  }
  const size_t room = kWidth - marked.size();
  const size_t roomBefore = room - std::min(after.size(), room / 2);
  if (before.size() > roomBefore) before = U"…" + before.substr(before.size() - roomBefore + 1);
  if (after.size() > room - before.size()) after = after.substr(0, room - before.size() - 1) + U"…";
  return {encodeUtf8(before), encodeUtf8(marked), encodeUtf8(after)};
}

Snippet snippetAt(const Span& span) {
  const size_t windowBegin = span.begin - std::min<size_t>(span.begin, kSearchedBytes);
  const size_t windowEnd = std::min<size_t>(span.begin + kSearchedBytes, span.text->bytes().size());
  std::string window = span.text->visibleBytes(windowBegin, windowEnd);
  const size_t begin = span.begin - windowBegin;
  const std::string_view unmasked = std::string_view(span.text->bytes()).substr(windowBegin);
  const size_t lineBegin = begin == 0 ? 0 : unmasked.rfind('\n', begin - 1) + 1;
  const size_t lineEnd = std::min(unmasked.find('\n', begin), window.size());
  const size_t end = std::clamp<size_t>(span.end - windowBegin, std::min(begin + 1, lineEnd), lineEnd);
  window = maskSecrets(std::move(window));
  const auto part = [&window](size_t from, size_t to) {
    return decodeUtf8(std::string_view(window).substr(from, to - from));
  };
  if (part(begin, end).find_first_not_of(U'*') == std::u32string::npos) return {};
  return clip(part(lineBegin, begin), part(begin, end), part(end, lineEnd));
}

}  // namespace

std::optional<Location> locationOf(const Value& value, std::string label) {
  const Position position =
      Text::locate(value.is(Kind::Record) ? value.asRecord()->label().span() : value.span());
  if (!position.span) return std::nullopt;
  return Location{position.span.text->name(), position.line, position.column, std::move(label),
                  snippetAt(position.span)};
}

}  // namespace etcdlint
