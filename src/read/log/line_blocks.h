#pragma once

#include <string>
#include <string_view>

#include "source/source.h"

// Cuts a file into blocks of whole lines, so that several threads can search it. A LineBlocks belongs to one
// thread.
namespace etcdlint {

class LineBlocks {
 public:
  // A block of this size stays in a core's cache.
  static constexpr size_t kUsualBytes = size_t{256} << 10U;

  // `head` is the part of the file that has already been read.
  LineBlocks(std::string_view head, SourceFile& file, size_t blockBytes = kUsualBytes)
      : rest_(head), file_(file), blockBytes_(blockBytes) {}

  // Returns the next block, which is empty at the end of the file. A line that exceeds the length limit is
  // cut, and ends the last block. Throws ReadError.
  std::string next();

 private:
  std::string_view rest_;
  SourceFile& file_;
  size_t blockBytes_;
  bool isOver_ = false;
};

// Removes the NUL bytes that stand in front of a log after logrotate's copytruncate, or in front of a line
// after a power cut. Returns false if there are none.
bool dropLeadingNuls(std::string_view& bytes);

// Removes the first line from a block, and returns it without its line break or a byte order mark.
std::string_view takeLine(std::string_view& block);

}  // namespace etcdlint
