#include "value/text.h"

#include <algorithm>

#include "base/strings.h"
#include "base/utf8.h"

namespace etcdlint {
namespace {

// One character of a quoted or plain scalar as it is written: its size in bytes, and whether it decodes to
// something other than white space.
struct Written {
  size_t size;
  bool isVisible;
};

Written writtenEscape(std::string_view raw) {
  const char letter = raw.size() > 1 ? raw[1] : ' ';
  const size_t digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
  if (digits == 0) return {2, !isSpace(letter) && !contains("ntrvf", std::string_view(&letter, 1))};
  const uint64_t code = parseUint(raw.substr(2, digits), 16).value_or('?');
  const bool isHighSurrogate = code >= 0xD800 && code < 0xDC00;
  return {isHighSurrogate ? 12 : 2 + digits, code > 0x7F || !isSpace(static_cast<char>(code))};
}

Written writtenCharacter(std::string_view raw, char quote) {
  if (quote == '"' && raw.starts_with('\\')) return writtenEscape(raw);
  if (quote == '\'' && raw.starts_with("''")) return {2, true};
  size_t size = 1;
  while (size < raw.size() && isContinuationByte(raw[size])) ++size;
  return {size, !isSpace(raw.front())};
}

size_t countVisible(std::string_view text) {
  return static_cast<size_t>(
      std::ranges::count_if(text, [](char c) { return !isSpace(c) && !isContinuationByte(c); }));
}

// Returns the range of `raw` that contains `count` visible characters, starting with number `first`. Folding
// and indentation change only white space, so the n-th visible character of a scalar's content is also the
// n-th visible character as written.
std::pair<size_t, size_t> findVisible(std::string_view raw, size_t first, size_t count) {
  size_t at = 0;
  while (at < raw.size() && (raw[at] == '&' || raw[at] == '!')) {
    at = std::min(raw.find_first_not_of(" \t\n", raw.find_first_of(" \t\n", at)), raw.size());
  }
  const char style = at < raw.size() ? raw[at] : ' ';
  if (style == '"' || style == '\'') ++at;
  if (style == '|' || style == '>') at = std::min(raw.find('\n', at), raw.size());

  size_t begin = std::string_view::npos;
  size_t lastVisible = at;
  for (size_t seen = 0; at < raw.size() && (seen < first + count || begin == std::string_view::npos);) {
    const Written written = writtenCharacter(raw.substr(at), style);
    if (written.isVisible) {
      lastVisible = at;
      if (seen++ == first) begin = at;
    }
    at = std::min(at + written.size, raw.size());
  }
  return {std::min(begin, lastVisible), at};
}

}  // namespace

std::string_view Span::bytes() const {
  return text ? std::string_view(text->bytes()).substr(begin, end - begin) : std::string_view();
}

Span spanOf(TextPtr text, size_t begin, size_t end) {
  end = std::min(end, text->bytes().size());
  return {std::move(text), static_cast<uint32_t>(std::min(begin, end)), static_cast<uint32_t>(end)};
}

Span spanOfFirstLine(const TextPtr& text) { return spanOf(text, 0, text->bytes().find('\n')); }

TextPtr Text::file(std::string name, std::string bytes) {
  return excerpt(std::move(name), std::move(bytes), 1);
}

TextPtr Text::excerpt(std::string name, std::string line, int lineNumber) {
  auto text = std::make_shared<Text>();
  text->name_ = std::move(name);
  text->bytes_ = std::move(line);
  text->linesBefore_ = lineNumber - 1;
  return text;
}

TextPtr Text::binaryFile(std::string name) { return file(std::move(name), ""); }

TextPtr Text::embedded(std::string bytes, Span scalar) {
  auto text = std::make_shared<Text>();
  text->bytes_ = std::move(bytes);
  text->parent_ = std::move(scalar);
  return text;
}

TextPtr Text::substituted(const TextPtr& parent, std::string_view from, std::string_view to,
                          const std::function<bool(size_t)>& isMeant) {
  const std::string_view source = parent->bytes();
  const auto find = [&](size_t start) {
    size_t at = source.find(from, start);
    while (isMeant && at != std::string_view::npos && !isMeant(at)) at = source.find(from, at + 1);
    return at;
  };
  if (from.empty() || find(0) == std::string_view::npos) return parent;
  auto text = std::make_shared<Text>();
  text->name_ = parent->name_;
  text->parent_ = spanOf(parent);
  for (size_t copied = 0;;) {
    const size_t at = find(copied);
    text->pieces_.push_back({text->bytes_.size(), copied, 0});
    text->bytes_.append(source.substr(copied, at - copied));
    if (at == std::string_view::npos) return text;
    text->pieces_.push_back({text->bytes_.size(), at, from.size()});
    text->bytes_.append(to);
    copied = at + from.size();
  }
}

size_t Text::parentOffsetOf(size_t offset, bool isEnd) const {
  const size_t inside = isEnd && offset > 0 ? offset - 1 : offset;
  const Piece& piece = *std::prev(std::ranges::upper_bound(pieces_, inside, {}, &Piece::offset));
  if (piece.replacedSize == 0) return piece.parentOffset + offset - piece.offset;
  return piece.parentOffset + (isEnd ? piece.replacedSize : 0);
}

Span Text::inParent(const Span& span) const {
  if (!pieces_.empty()) {
    return spanOf(parent_.text, parentOffsetOf(span.begin, false), parentOffsetOf(span.end, true));
  }
  const size_t first = countVisible(std::string_view(bytes_).substr(0, span.begin));
  const auto [begin, end] = findVisible(parent_.bytes(), first, countVisible(span.bytes()));
  return spanOf(parent_.text, parent_.begin + begin, parent_.begin + end);
}

Span Text::inFile(Span span) {
  while (span && span.text->parent_) span = span.text->inParent(span);
  return span;
}

void Text::conceal(const Span& span) {
  const Span place = inFile(span);
  if (!place) return;
  const std::lock_guard lock(place.text->concealedMutex_);
  place.text->concealed_.emplace(place.begin, place.end);
}

std::string Text::visibleBytes(size_t begin, size_t end) const {
  std::string visible = bytes_.substr(begin, end - begin);
  const std::lock_guard lock(concealedMutex_);
  for (const auto& [from, to] : concealed_) {
    for (size_t at = std::max<size_t>(from, begin); at < std::min<size_t>(to, end); ++at) {
      if (visible[at - begin] != '\n') visible[at - begin] = '*';
    }
  }
  return visible;
}

Position Text::locate(const Span& span) {
  const Span place = inFile(span);
  if (!place) return {};
  const std::string_view bytes = place.text->bytes();
  std::vector<uint32_t>& starts = place.text->lineStarts_;
  std::call_once(place.text->hasLineStarts_, [&] {
    starts.push_back(0);
    for (size_t at = bytes.find('\n'); at != std::string_view::npos && at + 1 < bytes.size();
         at = bytes.find('\n', at + 1)) {
      starts.push_back(static_cast<uint32_t>(at + 1));
    }
  });
  const auto next = std::ranges::upper_bound(starts, place.begin);
  const size_t lineStart = *std::prev(next);
  return {place, place.text->linesBefore_ + static_cast<int>(next - starts.begin()),
          static_cast<int>(countCharacters(bytes.substr(lineStart, place.begin - lineStart))) + 1};
}

Problem problemAt(const Span& span, std::string message) {
  const Position position = Text::locate(span);
  return {position.span ? position.span.text->name() : "", position.line, position.column,
          std::move(message)};
}

Span spanOfProblem(const TextPtr& text, const Problem& problem) {
  const std::vector<std::string_view> lines = split(text->bytes(), '\n');
  const std::string_view line = lines[std::min<size_t>(std::max(problem.line, 1), lines.size()) - 1];
  return spanOfView(text, line.substr(std::min<size_t>(std::max(problem.column, 1) - 1, line.size())));
}

Span spanOfView(const TextPtr& text, std::string_view piece) {
  const size_t begin = piece.data() != nullptr ? static_cast<size_t>(piece.data() - text->bytes().data()) : 0;
  return spanOf(text, begin, begin + piece.size());
}

}  // namespace etcdlint
