#pragma once

#include <string>
#include <string_view>

#include "source/source.h"

namespace etcdlint {

// Cuts a file into blocks of whole lines, which can be searched side by side.
class LineBlocks {
 public:
  // Small enough to stay in a core's cache.
  static constexpr size_t kUsualBytes = size_t{256} << 10U;

  // `head` is what has been read of the file already.
  LineBlocks(std::string_view head, SourceFile& file, size_t blockBytes = kUsualBytes)
      : rest_(head), file_(file), blockBytes_(blockBytes) {}

  // Empty at the end. A line that is past the limit is not read to its end: it ends the last block. Throws
  // ReadError.
  std::string next();

 private:
  std::string_view rest_;
  SourceFile& file_;
  size_t blockBytes_;
  bool isOver_ = false;
};

// Takes the first line off a block, and gives it without its end or a byte order mark.
std::string_view takeLine(std::string_view& block);

}  // namespace etcdlint
