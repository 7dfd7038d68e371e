#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Finds the few patterns that can match a line, from the fixed text that each requires. A PatternFilter is
// immutable, and threads may share it.
namespace etcdlint {

// Returns the longest text that every match of a valid RE2 pattern contains. It is empty for a pattern that
// is too complex to analyse.
std::string requiredLiteral(std::string_view pattern);

// Returns true if every match of the pattern starts with that text.
bool startsWithLiteral(std::string_view pattern, std::string_view literal);

// Rules out most patterns for a line without running them, at a cost that does not grow with their number.
class PatternFilter {
 public:
  // A pattern whose required literal is shorter than this needs a search of its own in every line.
  static constexpr size_t kMinLiteral = 12;

  struct Candidate {
    size_t pattern;
    size_t at;  // The first position of its literal in the line.
  };

  explicit PatternFilter(const std::vector<std::string>& patterns);

  const std::string& literalOf(size_t pattern) const { return literals_[pattern]; }
  // Sets `found` to the patterns whose literal the line contains, in order.
  void findCandidates(std::string_view line, std::vector<Candidate>& found) const;

 private:
  struct Gram {
    uint64_t bytes;
    size_t pattern;
    size_t offset;  // The position in the pattern's literal.
  };

  std::vector<std::string> literals_;
  std::vector<size_t> unfiltered_;
  std::vector<Gram> grams_;  // Sorted by their bytes.
  std::vector<uint8_t> hasHash_;
};

}  // namespace etcdlint
