#include "read/log.h"

#include <re2/re2.h>

#include <algorithm>

#include "value/strings.h"

namespace etcdlint {
namespace {

constexpr size_t kMaxLineBytes = size_t{64} << 10U;

std::vector<std::string> sourcesOf(const std::vector<LogPattern>& patterns) {
  std::vector<std::string> sources;
  sources.reserve(patterns.size());
  for (const LogPattern& pattern : patterns) sources.push_back(pattern.expression->pattern());
  return sources;
}

// The match and its groups; nothing if there is no match.
std::vector<re2::StringPiece> matchGroups(const RE2& expression, std::string_view line) {
  std::vector<re2::StringPiece> groups(static_cast<size_t>(expression.NumberOfCapturingGroups()) + 1);
  if (!expression.Match(line, 0, line.size(), RE2::UNANCHORED, groups.data(),
                        static_cast<int>(groups.size())))
    groups.clear();
  return groups;
}

}  // namespace

PatternSet::PatternSet(std::vector<LogPattern> all) : patterns(std::move(all)), filter(sourcesOf(patterns)) {}

LogScanner::LogScanner(std::string file, const PatternSet& set) : file_(std::move(file)), set_(set) {}

bool LogScanner::add(std::string_view line, int number, std::optional<Time> time) {
  if (trim(line).empty()) return false;
  if (summary_.firstLineNumber == 0) summary_.firstLineNumber = number;
  summary_.lastLineNumber = number;
  if (time) {
    time_ = time;
    summary_.start = std::min(summary_.start.value_or(*time), *time);
    summary_.end = std::max(summary_.end, time);
  }
  set_.filter.findCandidates(line, candidates_);
  const std::string* matched = nullptr;
  for (const size_t index : candidates_) {
    const LogPattern& pattern = set_.patterns[index];
    if ((matched == nullptr || *matched != pattern.signature) && tally(pattern, line))
      matched = &pattern.signature;
  }
  return matched != nullptr;
}

bool LogScanner::tally(const LogPattern& pattern, std::string_view line) {
  const RE2& expression = *pattern.expression;
  std::string key;
  if (expression.NamedCapturingGroups().empty()) {
    if (!RE2::PartialMatch(line, expression)) return false;
  } else {
    const std::vector<re2::StringPiece> groups = matchGroups(expression, line);
    if (groups.empty()) return false;
    for (const auto& [name, index] : expression.NamedCapturingGroups()) {
      if (!groups[index].empty()) key.append(name).append("=").append(groups[index].as_string()).append("\n");
    }
  }

  std::map<std::string, Tally>& tallies = tallies_[pattern.signature];
  if (tallies.size() == kMaxDistinctMatches && !tallies.contains(key)) {
    tallies.erase(std::ranges::min_element(
        tallies, {}, [](const auto& entry) { return entry.second.matches.lastLineNumber; }));
  }
  Tally& found = tallies[key];
  LogMatches& matches = found.matches;
  ++matches.count;
  matches.lastLineNumber = summary_.lastLineNumber;
  found.line = line;
  found.expression = &expression;
  if (time_) {
    ++matches.countByMinute[time_->seconds / 60 * 60];
    matches.first = std::min(matches.first.value_or(*time_), *time_);
    matches.last = std::max(matches.last, time_);
  }
  return true;
}

LogMatches LogScanner::finish(Tally tally) const {
  const TextPtr text = Text::excerpt(file_, std::move(tally.line), tally.matches.lastLineNumber);
  const std::vector<re2::StringPiece> groups = matchGroups(*tally.expression, text->bytes());
  const auto valueOf = [&](int index) {
    return stringAt(spanOfView(text, {groups[index].data(), groups[index].size()}));
  };
  Entries named;
  for (const auto& [name, index] : tally.expression->NamedCapturingGroups()) {
    if (!groups[index].empty()) named.emplace_back(Value::string(name), valueOf(index));
  }
  tally.matches.lastMatch = valueOf(0);
  tally.matches.groups = Value::map(std::move(named)).at(tally.matches.lastMatch.span());
  return std::move(tally.matches);
}

LogSummary LogScanner::finish() {
  for (const LogPattern& pattern : set_.patterns) summary_.matches.try_emplace(pattern.signature);
  for (auto& [signature, tallies] : tallies_) {
    std::vector<LogMatches>& all = summary_.matches[signature];
    for (auto& [key, each] : tallies) all.push_back(finish(std::move(each)));
    std::ranges::sort(all, {}, &LogMatches::lastLineNumber);
  }
  return std::move(summary_);
}

void forEachLine(std::string_view head, SourceFile& file,
                 const std::function<void(std::string_view, int)>& take) {
  int number = 0;
  const auto give = [&](std::string_view line) {
    while (line.ends_with('\r')) line.remove_suffix(1);
    if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
    take(line.substr(0, kMaxLineBytes), ++number);
  };
  std::string begun;  // A line that an earlier chunk started.
  for (std::string_view chunk = head.empty() ? file.nextChunk() : head; !chunk.empty();
       chunk = file.nextChunk()) {
    for (size_t end = chunk.find('\n'); end != std::string_view::npos; end = chunk.find('\n')) {
      give(begun.empty() ? chunk.substr(0, end) : begun.append(chunk.substr(0, end)));
      begun.clear();
      chunk.remove_prefix(end + 1);
    }
    begun.append(chunk.substr(0, kMaxLineBytes - begun.size()));
  }
  if (!begun.empty()) give(begun);
}

}  // namespace etcdlint
