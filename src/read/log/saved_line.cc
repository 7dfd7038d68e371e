#include "read/log/saved_line.h"

#include <algorithm>

#include "base/strings.h"
#include "read/log/exit_line.h"
#include "read/log/json_line.h"
#include "read/log/log_line.h"
#include "read/log/log_record.h"

namespace etcdlint {
namespace {

constexpr size_t kNarrowestWrap = 40;
constexpr size_t kWidestMail = 132;
constexpr size_t kMostPiecesOfLine = 200;

std::string_view separatorOf(Wrapping wrapping) { return wrapping == Wrapping::AtBlanks ? " " : ""; }

bool isOnlyPrefix(std::string_view line) {
  if (line.starts_with('{')) return false;
  const LogLine parts = splitLogLine(line);
  return parts.hasPrefix && parts.body.empty();
}

}  // namespace

TextPtr unwrapLine(const TextPtr& saved, Wrapping wrapping) {
  if (wrapping == Wrapping::None) return saved;
  if (wrapping != Wrapping::Record) return Text::substituted(saved, "\n", separatorOf(wrapping));
  const LogRecord record = readLogRecord(trim(saved->bytes())).value();
  const Span inner = spanOfView(saved, record.escapedLine);
  return Text::embedded(record.line(), spanOf(saved, inner.begin - 1, inner.end + 1));
}

// A terminal gives every broken line the same length, and no line is longer. A mail program does not break a
// long word, so only the lines with a blank show its width.
LineRejoiner::LineRejoiner(std::span<const std::string_view> lines) : lines_(lines) {
  size_t longest = 0;
  for (const std::string_view line : lines) {
    longest = std::max(longest, line.size());
    if (contains(trim(line), " ")) width_ = std::max(width_, line.size());
  }
  size_t brokenAtLongest = 0;
  size_t brokenElsewhere = 0;
  bool isInLogLine = false;
  for (size_t i = 0; i + 1 < lines.size(); ++i) {
    if (!mayContinue(i + 1)) {
      isInLogLine = false;
    } else if (isInLogLine || splitLogLine(lines[i]).isLog()) {
      isInLogLine = lines[i].size() == longest;
      ++(isInLogLine ? brokenAtLongest : brokenElsewhere);
    }
  }
  // Output that follows a whole log line, such as a stack trace, also looks like a break.
  if (brokenAtLongest > 2 * brokenElsewhere) {
    width_ = longest;
    wrapping_ = Wrapping::AtWidth;
  }
}

bool LineRejoiner::mayContinue(size_t index) const {
  if (index >= lines_.size() || lines_[index].empty()) return false;
  const LogLine parts = splitLogLine(lines_[index]);
  return !parts.isLog() && !exitKindOf(parts) && !isEtcdStackFrame(parts) &&
         !parts.body.starts_with("goroutine ");
}

// A structured line was broken only if the following lines close its object.
size_t LineRejoiner::endOfObject(size_t at) const {
  std::string joined(lines_[at]);
  JsonLine json;
  for (size_t end = at + 1; end - at < kMostPiecesOfLine; ++end) {
    json.read(joined);
    if (json.isComplete()) return end;
    if (!mayContinue(end)) break;
    joined.append(separatorOf(wrapping_)).append(lines_[end]);
  }
  return at + 1;
}

size_t LineRejoiner::endOfText(size_t at) const {
  const auto isBrokenBefore = [this](size_t next) {
    const size_t size = lines_[next - 1].size();
    if (wrapping_ == Wrapping::AtWidth) return size == width_;
    // Some programs break a line early, to make the lines even.
    const size_t withNextWord = size + std::min(lines_[next].find(' '), lines_[next].size());
    return width_ <= kWidestMail && 4 * withNextWord >= 3 * width_;
  };
  size_t end = at + 1;
  while (width_ >= kNarrowestWrap && end - at < kMostPiecesOfLine && mayContinue(end) && isBrokenBefore(end))
    ++end;
  return end;
}

SavedLine LineRejoiner::take(size_t& at) const {
  const size_t first = at++;
  // A mail program may break a line directly after its prefix.
  const bool isAfterPrefix = at < lines_.size() && lines_[at].starts_with('{') && isOnlyPrefix(lines_[first]);
  if (isAfterPrefix) {
    at = endOfObject(at);
  } else {
    if (!mayContinue(at)) return {lines_[first]};
    const LogLine parts = splitLogLine(lines_[first]);
    if (parts.unwrapped || (!parts.isLog() && !exitKindOf(parts))) return {lines_[first]};
    at = parts.body.starts_with('{') ? endOfObject(first) : endOfText(first);
  }
  const char* const start = lines_[first].data();
  const char* const end = lines_[at - 1].data() + lines_[at - 1].size();
  return {{start, end}, at == first + 1 ? Wrapping::None : wrapping_};
}

}  // namespace etcdlint
