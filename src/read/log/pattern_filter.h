#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace etcdlint {

// The longest text that every match of a valid RE2 pattern holds, as far as a simple reading tells.
std::string requiredLiteral(std::string_view pattern);

// Whether every match of the pattern starts with that text.
bool startsWithLiteral(std::string_view pattern, std::string_view literal);

// Rules out most patterns for a line without running them, at a cost that does not grow with their number.
class PatternFilter {
 public:
  // A pattern whose required literal is shorter than this is looked for by itself, in every line.
  static constexpr size_t kMinLiteral = 12;

  struct Candidate {
    size_t pattern;
    size_t at;  // Where its literal first stands.
  };

  explicit PatternFilter(const std::vector<std::string>& patterns);

  const std::string& literalOf(size_t pattern) const { return literals_[pattern]; }
  // Sets `found` to the patterns whose literal the line holds, in order.
  void findCandidates(std::string_view line, std::vector<Candidate>& found) const;

 private:
  struct Gram {
    uint64_t bytes;
    size_t pattern;
    size_t offset;  // In its literal.
  };

  std::vector<std::string> literals_;
  std::vector<size_t> unfiltered_;
  std::vector<Gram> grams_;  // By bytes.
  std::vector<uint8_t> hasHash_;
};

}  // namespace etcdlint
