#include "read/log/pattern_set.h"

#include <re2/re2.h>

#include "base/strings.h"

namespace etcdlint {
namespace {

std::vector<std::string> sourcesOf(const std::vector<LogPattern>& patterns) {
  std::vector<std::string> sources;
  sources.reserve(patterns.size());
  for (const LogPattern& pattern : patterns) sources.push_back(pattern.expression.source());
  return sources;
}

}  // namespace

Pattern::Pattern(const std::string& source)
    : source_(source), compiled_([source] { return std::make_shared<const RE2>(source, RE2::Quiet); }) {}

std::vector<std::string_view> Pattern::groupsIn(std::string_view line, std::optional<size_t> start) const {
  std::vector<re2::StringPiece> groups(static_cast<size_t>(compiled().NumberOfCapturingGroups()) + 1);
  if (!compiled().Match(line, start.value_or(0), line.size(), start ? RE2::ANCHOR_START : RE2::UNANCHORED,
                        groups.data(), static_cast<int>(groups.size())))
    return {};
  std::vector<std::string_view> views;
  views.reserve(groups.size());
  for (const re2::StringPiece& group : groups) views.emplace_back(group.data(), group.size());
  return views;
}

PatternSet::PatternSet(std::vector<LogPattern> all)
    : patterns_(std::move(all)), filter_(sourcesOf(patterns_)) {
  for (size_t i = 0; i < patterns_.size(); ++i) {
    const bool continues = i > 0 && patterns_[i].signature == patterns_[i - 1].signature;
    firstOfSignature_.push_back(continues ? firstOfSignature_.back() : i);
    // From a known start RE2 backtracks, which is slow where `.*` has the rest of the line to try.
    const std::string& source = patterns_[i].expression.source();
    isTriedAtLiteral_.push_back(startsWithLiteral(source, filter_.literalOf(i)) && !contains(source, ".*") &&
                                !contains(source, ".+"));
  }
}

void PatternSet::search(std::string_view line, std::vector<Hit>& hits) const {
  thread_local std::vector<PatternFilter::Candidate> candidates;
  filter_.findCandidates(line, candidates);
  size_t matched = patterns_.size();
  for (const PatternFilter::Candidate& candidate : candidates) {
    const size_t signature = firstOfSignature_[candidate.pattern];
    if (signature != matched && match(candidate, line, hits)) matched = signature;
  }
}

bool PatternSet::match(PatternFilter::Candidate candidate, std::string_view line,
                       std::vector<Hit>& hits) const {
  const size_t pattern = candidate.pattern;
  const Pattern& expression = patterns_[pattern].expression;
  const bool isPlainText = filter_.literalOf(pattern).size() == expression.source().size();
  std::string values;
  if (!isPlainText && expression.compiled().NumberOfCapturingGroups() == 0) {
    if (!RE2::PartialMatch(line, expression.compiled())) return false;
  } else if (!isPlainText) {
    // RE2 needs one pass where it knows the start, and three where it does not.
    std::vector<std::string_view> groups;
    if (isTriedAtLiteral_[pattern]) groups = expression.groupsIn(line, candidate.at);
    if (groups.empty()) groups = expression.groupsIn(line);
    if (groups.empty()) return false;
    for (const auto& [name, index] : expression.compiled().NamedCapturingGroups()) {
      if (!groups[index].empty()) values.append(name).append("=").append(groups[index]).append("\n");
    }
  }
  hits.push_back({pattern, std::move(values)});
  return true;
}

}  // namespace etcdlint
