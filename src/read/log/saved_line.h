#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "value/text.h"

// A log line is often saved in another shape than the program wrote it. These functions recover the line, and
// keep its true position. Any thread may call them.
namespace etcdlint {

enum class Wrapping : uint8_t {
  None,
  Record,   // It is a string in a log collector's JSON object.
  AtWidth,  // A terminal broke it after a fixed number of columns.
  AtBlanks  // A mail program replaced blanks with line breaks.
};

// One log line as it stands in its file, where it may take several lines.
struct SavedLine {
  std::string_view bytes;
  Wrapping wrapping = Wrapping::None;
};

// Returns the line as the program wrote it. Its spans map back to `saved`.
TextPtr unwrapLine(const TextPtr& saved, Wrapping wrapping);

// Finds the log lines that were broken to fit a width.
class LineRejoiner {
 public:
  // `lines` are adjacent views into one text, and must outlive the rejoiner.
  explicit LineRejoiner(std::span<const std::string_view> lines);

  // Returns the log line that starts at `at`, and advances `at` past it.
  SavedLine take(size_t& at) const;

 private:
  bool mayContinue(size_t index) const;
  size_t endOfObject(size_t at) const;
  size_t endOfText(size_t at) const;

  std::span<const std::string_view> lines_;
  size_t width_ = 0;  // The length of the longest line that could have been broken.
  Wrapping wrapping_ = Wrapping::AtBlanks;
};

}  // namespace etcdlint
