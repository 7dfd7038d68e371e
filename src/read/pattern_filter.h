#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace etcdlint {

// The longest text that every match of a valid RE2 pattern holds, as far as a simple reading tells.
std::string requiredLiteral(std::string_view pattern);

// Rules out most patterns for a line without running them, at a cost that does not grow with their number.
class PatternFilter {
 public:
  // A pattern whose required literal is shorter than this is never ruled out.
  static constexpr size_t kMinLiteral = 12;

  explicit PatternFilter(const std::vector<std::string>& patterns);

  // Sets `found` to the indexes of the patterns that may match, in order.
  void findCandidates(std::string_view line, std::vector<size_t>& found) const;

 private:
  struct Gram {
    uint64_t bytes;
    size_t pattern;
  };

  std::vector<std::string> literals_;
  std::vector<size_t> unfiltered_;
  std::vector<Gram> grams_;  // By bytes.
  std::vector<uint8_t> hasHash_;
};

}  // namespace etcdlint
