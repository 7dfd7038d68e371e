#include "read/log/pattern_filter.h"

#include <algorithm>
#include <cstring>

#include "base/strings.h"

namespace etcdlint {
namespace {

// A line is sampled eight bytes at a time, at a stride so short that one sample falls wholly inside any
// run of kMinLiteral bytes.
constexpr size_t kGramBytes = sizeof(uint64_t);
constexpr size_t kStride = PatternFilter::kMinLiteral - kGramBytes + 1;
constexpr unsigned kHashBits = 15;

uint64_t gramAt(std::string_view text, size_t at) {
  uint64_t gram = 0;
  std::memcpy(&gram, text.data() + at, kGramBytes);
  return gram;
}

size_t hashOfGram(uint64_t gram) { return (gram * 0x9E3779B97F4A7C15U) >> (64 - kHashBits); }

// Returns the index of the ']' that ends the class which opens at `at`.
size_t endOfClass(std::string_view pattern, size_t at) {
  at += pattern.substr(at).starts_with("[^") ? 2 : 1;
  for (const size_t first = at; at < pattern.size() && (at == first || pattern[at] != ']'); ++at) {
    if (pattern[at] == '\\') {
      ++at;
    } else if (pattern.substr(at).starts_with("[:")) {
      at = std::min(pattern.find(":]", at), pattern.size()) + 1;
    }
  }
  return at;
}

// Returns true if the pattern has flags, quoting or escapes of several characters, which only RE2 parses.
bool isBeyondSimpleReading(std::string_view pattern) {
  for (size_t at = 0; at + 1 < pattern.size(); ++at) {
    const std::string_view rest = pattern.substr(at);
    if (rest.starts_with("(?") && !rest.starts_with("(?:") && !rest.starts_with("(?P")) return true;
    if (rest.front() == '\\' && contains("QxpP01234567", pattern.substr(++at, 1))) return true;
  }
  return false;
}

// Returns the index of the last character of the escape, class, group or count that starts at `at`.
size_t endOfAtom(std::string_view pattern, size_t at) {
  if (pattern[at] == '\\') return at + 1;
  if (pattern[at] == '[') return endOfClass(pattern, at);
  if (pattern[at] == '{')
    return std::min(pattern.find_first_not_of("0123456789,", at + 1), pattern.size()) - 1;
  if (pattern[at] != '(') return at;
  for (++at; at < pattern.size() && pattern[at] != ')';) at = endOfAtom(pattern, at) + 1;
  return at;
}

std::string literalOfSequence(std::string_view pattern) {
  std::string longest;
  std::string run;
  for (size_t at = 0; at < pattern.size();) {
    std::string_view atom = pattern.substr(at, endOfAtom(pattern, at) + 1 - at);
    at += atom.size();
    if (atom == "|") return "";
    const bool isRequired = at >= pattern.size() || !contains("?*{", pattern.substr(at, 1));
    const bool isPlain =
        atom.front() == '\\' ? !isWordCharacter(atom.back()) : !contains("^$.?*+([{}", atom.substr(0, 1));
    run = isRequired && isPlain && static_cast<unsigned char>(atom.back()) < 0x80 ? run + atom.back() : "";
    std::string found = run;
    if (isRequired && atom.starts_with('(')) {
      atom.remove_prefix(atom.starts_with("(?") ? atom.find_first_of(":>") + 1 : 1);
      found = literalOfSequence(atom.substr(0, atom.size() - 1));
    }
    if (found.size() > longest.size()) longest = found;
  }
  return longest;
}

}  // namespace

std::string requiredLiteral(std::string_view pattern) {
  return isBeyondSimpleReading(pattern) ? "" : literalOfSequence(pattern);
}

PatternFilter::PatternFilter(const std::vector<std::string>& patterns) : hasHash_(size_t{1} << kHashBits) {
  for (size_t i = 0; i < patterns.size(); ++i) {
    const std::string& literal = literals_.emplace_back(requiredLiteral(patterns[i]));
    if (literal.size() < kMinLiteral) {
      unfiltered_.push_back(i);
      continue;
    }
    // The middle is sampled, because a message's first and last words tend to be common ones.
    const size_t start = (literal.size() - kMinLiteral) / 2;
    for (size_t at = start; at < start + kStride; ++at) {
      grams_.push_back({gramAt(literal, at), i, at});
      hasHash_[hashOfGram(grams_.back().bytes)] = 1;
    }
  }
  std::ranges::sort(grams_, {}, &Gram::bytes);
}

void PatternFilter::findCandidates(std::string_view line, std::vector<Candidate>& found) const {
  found.clear();
  for (const size_t pattern : unfiltered_) {
    if (const size_t at = line.find(literals_[pattern]); at != std::string_view::npos)
      found.push_back({pattern, at});
  }
  const uint8_t* hasHash = hasHash_.data();
  for (size_t at = 0; at + kGramBytes <= line.size(); at += kStride) {
    const uint64_t bytes = gramAt(line, at);
    if (hasHash[hashOfGram(bytes)] == 0) [[likely]]
      continue;
    for (const Gram& gram : std::ranges::equal_range(grams_, bytes, {}, &Gram::bytes)) {
      if (at < gram.offset || !line.substr(at - gram.offset).starts_with(literals_[gram.pattern])) continue;
      const auto known = std::ranges::find(found, gram.pattern, &Candidate::pattern);
      if (known == found.end()) {
        found.push_back({gram.pattern, at - gram.offset});
      } else {
        known->at = std::min(known->at, at - gram.offset);
      }
    }
  }
  if (found.size() > 1) std::ranges::sort(found, {}, &Candidate::pattern);
}

bool startsWithLiteral(std::string_view pattern, std::string_view literal) {
  for (const char c : literal) {
    const size_t size = pattern.starts_with('\\') ? 2 : 1;
    const bool isPlain = size == 2 ? !isWordCharacter(c) : !contains("^$.?*+([{", std::string_view(&c, 1));
    if (!isPlain || pattern.size() < size || pattern[size - 1] != c) return false;
    pattern.remove_prefix(size);
  }
  return !literal.empty() && (pattern.empty() || !contains("?*{", pattern.substr(0, 1)));
}

}  // namespace etcdlint
