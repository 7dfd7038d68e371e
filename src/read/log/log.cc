#include "read/log/log.h"

#include <algorithm>

#include "base/strings.h"

namespace etcdlint {
namespace {

// The size of one node of a std::map.
constexpr size_t kBytesPerMinute = 64;

}  // namespace

LogScanner::LogScanner(std::string file, const PatternSet& set) : file_(std::move(file)), set_(set) {}

void LogScanner::add(std::string_view line, int number, std::optional<Time> time, std::span<const Hit> hits) {
  if (trim(line).empty()) return;
  if (summary_.firstLineNumber == 0) summary_.firstLineNumber = number;
  summary_.lastLineNumber = number;
  if (time) {
    time_ = time;
    summary_.start = std::min(summary_.start.value_or(*time), *time);
    summary_.end = std::max(summary_.end, time);
  }
  for (const Hit& hit : hits) tally(hit, line);
}

void LogScanner::tally(const Hit& hit, std::string_view line) {
  std::map<std::string, Tally>& tallies = tallies_[hit.signature];
  if (tallies.size() == kMaxDistinctMatches && !tallies.contains(hit.groups)) {
    const auto oldest = std::ranges::min_element(
        tallies, {}, [](const auto& entry) { return entry.second.matches.lastLineNumber; });
    keptBytes_ -= oldest->second.keptBytes;
    tallies.erase(oldest);
  }
  Tally& found = tallies[hit.groups];
  LogMatches& matches = found.matches;
  ++matches.count;
  matches.lastLineNumber = summary_.lastLineNumber;
  found.line = line;
  found.form = hit.form;
  if (time_) {
    ++matches.countByMinute.try_emplace(matches.countByMinute.end(), time_->seconds / 60 * 60)->second;
    matches.first = std::min(matches.first.value_or(*time_), *time_);
    matches.last = std::max(matches.last, time_);
  }
  keptBytes_ -= found.keptBytes;
  found.keptBytes =
      found.line.capacity() + 2 * hit.groups.size() + kBytesPerMinute * matches.countByMinute.size();
  keptBytes_ += found.keptBytes;
}

LogMatches LogScanner::finish(Tally tally) const {
  const TextPtr text = Text::excerpt(file_, std::move(tally.line), tally.matches.lastLineNumber);
  const LineMatch match = set_.matchOf(tally.form, text->bytes()).value();
  Entries named;
  for (const auto& [name, group] : match.groups)
    named.emplace_back(Value::string(name), stringAt(spanOfView(text, group)));
  tally.matches.lastMatch = stringAt(spanOfView(text, match.text));
  tally.matches.groups = Value::map(std::move(named)).at(tally.matches.lastMatch.span());
  return std::move(tally.matches);
}

LogSummary LogScanner::finish() {
  for (const SignatureForms& signature : set_.signatures()) summary_.matches.try_emplace(signature.id);
  for (auto& [signature, tallies] : tallies_) {
    std::vector<LogMatches>& all = summary_.matches[set_.signatures()[signature].id];
    for (auto& [key, each] : tallies) all.push_back(finish(std::move(each)));
    std::ranges::sort(all, {}, &LogMatches::lastLineNumber);
  }
  return std::move(summary_);
}

}  // namespace etcdlint
