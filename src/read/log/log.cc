#include "read/log/log.h"

#include <algorithm>

#include "base/strings.h"

namespace etcdlint {
namespace {

// The size of one node of a std::map.
constexpr size_t kBytesPerMinute = 64;
// Other threads log a little while etcd exits, and systemd waits before it gives up on a unit.
constexpr int kLinesWhileExiting = 5;
constexpr int64_t kSecondsWhileExiting = 120;

}  // namespace

LogScanner::LogScanner(std::string file, const PatternSet& set) : file_(std::move(file)), set_(set) {}

void LogScanner::add(const Line& line) {
  if (trim(line.saved.bytes).empty()) return;
  if (summary_.firstLineNumber == 0) summary_.firstLineNumber = line.number;
  summary_.lastLineNumber = line.number;
  if (line.time) {
    time_ = line.time;
    summary_.start = std::min(summary_.start.value_or(*time_), *time_);
    summary_.end = std::max(summary_.end, time_);
  }
  if (line.exit) {
    noteExit(line);
  } else if (line.isFromLogger) {
    ++linesSinceExit_;
    summary_.lastSignOfLife = std::max(summary_.lastSignOfLife, time_);
  }
  for (const Hit& hit : line.hits) {
    Tallies& tallies = tallies_[hit.signature];
    if (tallies.size() == kMaxDistinctMatches) foldOldest(tallies);
    Tally& tally = tallies[hit.groups];
    tally.form = hit.form;
    count(line, tally);
  }
}

void LogScanner::count(const Line& line, Tally& tally) {
  LogMatches& matches = tally.matches;
  ++matches.count;
  matches.lastLineNumber = line.number;
  tally.line = line.saved.bytes;
  tally.wrapping = line.saved.wrapping;
  if (time_) {
    ++matches.countByMinute.try_emplace(matches.countByMinute.end(), time_->seconds / 60 * 60)->second;
    matches.first = std::min(matches.first.value_or(*time_), *time_);
    matches.last = std::max(matches.last, time_);
  }
  keptBytes_ -= tally.keptBytes;
  tally.keptBytes = sizeof(Tally) + tally.line.capacity() + kBytesPerMinute * matches.countByMinute.size();
  keptBytes_ += tally.keptBytes;
}

// A fatal line is followed by the runtime's panic and by systemd's report, which say less about the same
// exit.
void LogScanner::noteExit(const Line& line) {
  const std::optional<Time>& earlier = exit_.matches.last;
  const bool isSameExit = exit_.matches.count > 0 && linesSinceExit_ <= kLinesWhileExiting &&
                          (!earlier || time_->seconds - earlier->seconds <= kSecondsWhileExiting);
  // Of systemd's lines, the first has the status or the signal.
  if (isSameExit && (*line.exit < summary_.exitKind || *line.exit == ExitKind::UnitFailed)) return;
  summary_.exitKind = *line.exit;
  linesSinceExit_ = 0;
  count(line, exit_);
}

void LogScanner::foldOldest(Tallies& tallies) {
  std::vector<Tallies::iterator> byAge;
  for (auto each = tallies.begin(); each != tallies.end(); ++each) byAge.push_back(each);
  std::ranges::sort(byAge, {}, [](Tallies::iterator each) { return each->second.matches.lastLineNumber; });
  const size_t half = byAge.size() / 2;
  for (size_t i = 0; i < half; ++i) {
    byAge[half]->second.matches.absorb(byAge[i]->second.matches);
    keptBytes_ -= byAge[i]->second.keptBytes;
    tallies.erase(byAge[i]);
  }
}

TextPtr LogScanner::takeText(Tally& tally) const {
  return unwrapLine(Text::excerpt(file_, std::move(tally.line), tally.matches.lastLineNumber),
                    tally.wrapping);
}

LogMatches LogScanner::finish(Tally tally) const {
  const TextPtr text = takeText(tally);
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
  if (exit_.matches.count > 0) {
    exit_.matches.lastMatch = stringAt(spanOf(takeText(exit_)));
    summary_.exit = std::move(exit_.matches);
  }
  return std::move(summary_);
}

}  // namespace etcdlint
