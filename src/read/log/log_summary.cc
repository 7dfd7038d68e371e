#include "read/log/log_summary.h"

#include <algorithm>

namespace etcdlint {
namespace {

std::optional<Time> earlierOf(const std::optional<Time>& a, const std::optional<Time>& b) {
  return a && b ? std::min(a, b) : a ? a : b;
}

// Counts the matches together that have the same groups.
std::vector<LogMatches> withoutRepeats(std::vector<LogMatches> all) {
  std::map<std::string, LogMatches> byGroups;
  for (LogMatches& matches : all) {
    std::string key;
    for (const auto& [name, text] : matches.groups.entries()) key += name.str() + "=" + text.str() + "\n";
    if (const auto known = byGroups.find(key); known == byGroups.end()) {
      byGroups.emplace(std::move(key), std::move(matches));
    } else {
      known->second.absorb(matches);
      --known->second.variants;
    }
  }
  all.clear();
  for (auto& [key, matches] : byGroups) all.push_back(std::move(matches));
  std::ranges::sort(all, {}, &LogMatches::position);
  return all;
}

}  // namespace

void LogMatches::absorb(const LogMatches& other) {
  count += other.count;
  variants += other.variants;
  for (const auto& [minute, lines] : other.countByMinute) countByMinute[minute] += lines;
  first = earlierOf(first, other.first);
  last = std::max(last, other.last);
  if (other.position() <= position()) return;
  part = other.part;
  lastLineNumber = other.lastLineNumber;
  lastMatch = other.lastMatch;
  groups = other.groups;
}

LogSummary joinSummaries(std::vector<LogSummary> parts) {
  LogSummary whole;
  for (int index = 0; LogSummary & part : parts) {
    whole.firstLineNumber = part.firstLineNumber;
    whole.lastLineNumber = part.lastLineNumber;
    whole.start = earlierOf(whole.start, part.start);
    whole.end = std::max(whole.end, part.end);
    whole.lastSignOfLife = std::max(whole.lastSignOfLife, part.lastSignOfLife);
    if (part.exit.count > 0) {
      whole.exit = std::move(part.exit);
      whole.exit.part = index;
      whole.exitKind = part.exitKind;
    }
    for (auto& [signature, found] : part.matches) {
      std::vector<LogMatches>& all = whole.matches[signature];
      for (LogMatches& matches : found) all.emplace_back(std::move(matches)).part = index;
    }
    ++index;
  }
  for (auto& [signature, all] : whole.matches) all = withoutRepeats(std::move(all));
  return whole;
}

}  // namespace etcdlint
