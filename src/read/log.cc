#include "read/log.h"

#include <re2/re2.h>

#include <algorithm>

#include "value/compare.h"
#include "value/strings.h"

namespace etcdlint {
namespace {

// Only this much of a line is searched.
constexpr size_t kMaxLineBytes = size_t{64} << 10U;
constexpr size_t kMaxDistinctCaptures = 100;

class LogScanner {
 public:
  LogScanner(const std::string& name, const std::vector<const RE2*>& patterns)
      : name_(name), patterns_(patterns) {
    summary.matches.resize(patterns.size());
  }

  void scanLine(std::string_view line) {
    ++lineNumber_;
    summary.isEmpty = summary.isEmpty && trim(line).empty();
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
    if (const auto time = parseRfc3339(line.substr(0, line.find(' ')))) {
      if (!summary.start) summary.start = time;
      summary.end = time;
    }
    for (size_t i = 0; i < patterns_.size(); ++i) {
      if (RE2::PartialMatch(line, *patterns_[i])) record(line, *patterns_[i], summary.matches[i]);
    }
  }

  LogSummary summary;

 private:
  void record(std::string_view line, const RE2& pattern, LogMatches& matches) const {
    std::vector<re2::StringPiece> groups(static_cast<size_t>(pattern.NumberOfCapturingGroups()) + 1);
    pattern.Match(line, 0, line.size(), RE2::UNANCHORED, groups.data(), static_cast<int>(groups.size()));
    const TextPtr text = Text::excerpt(name_, std::string(line), lineNumber_);
    const auto spanOfGroup = [&](re2::StringPiece group) {
      const size_t begin = group.data() != nullptr ? static_cast<size_t>(group.data() - line.data()) : 0;
      return spanOf(text, begin, begin + group.size());
    };
    ++matches.count;
    matches.lastLine = Value::string(line).at(spanOfGroup(groups[0]));
    if (summary.end) {
      ++matches.countByMinute[summary.end->seconds / 60 * 60];
      if (!matches.first) matches.first = summary.end;
      matches.last = summary.end;
    }
    Entries named;
    for (const auto& [name, index] : pattern.NamedCapturingGroups()) {
      const Span span = spanOfGroup(groups[static_cast<size_t>(index)]);
      named.emplace_back(Value::string(name), Value::string(span.bytes()).at(span));
    }
    if (named.empty() || matches.captures.size() == kMaxDistinctCaptures) return;
    const Value capture = Value::map(std::move(named)).at(matches.lastLine.span());
    if (std::ranges::none_of(matches.captures, [&](const Value& seen) { return isSame(seen, capture); })) {
      matches.captures.push_back(capture);
    }
  }

  const std::string& name_;
  const std::vector<const RE2*>& patterns_;
  int lineNumber_ = 0;
};

}  // namespace

LogSummary scanLog(SourceFile& file, const std::vector<const RE2*>& patterns) {
  LogScanner scanner(file.name, patterns);
  std::string line;
  for (std::string_view chunk = file.nextChunk(); !chunk.empty(); chunk = file.nextChunk()) {
    for (;;) {
      const size_t end = chunk.find('\n');
      line += chunk.substr(0, std::min(end, kMaxLineBytes - line.size()));
      if (end == std::string_view::npos) break;
      scanner.scanLine(line);
      line.clear();
      chunk.remove_prefix(end + 1);
    }
  }
  if (!line.empty()) scanner.scanLine(line);
  return std::move(scanner.summary);
}

}  // namespace etcdlint
