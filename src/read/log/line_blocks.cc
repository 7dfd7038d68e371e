#include "read/log/line_blocks.h"

namespace etcdlint {

bool dropLeadingNuls(std::string_view& bytes) {
  if (!bytes.starts_with('\0')) return false;
  bytes.remove_prefix(std::min(bytes.find_first_not_of('\0'), bytes.size()));
  return true;
}

std::string LineBlocks::next() {
  std::string block;
  while (!isOver_) {
    if (rest_.empty()) rest_ = file_.nextChunk();
    if (block.empty() && dropLeadingNuls(rest_)) continue;
    const size_t lacking = blockBytes_ - std::min(block.size(), blockBytes_);
    const size_t lineEnd = rest_.find('\n', lacking);
    const std::string_view taken = rest_.substr(0, lineEnd == std::string_view::npos ? lineEnd : lineEnd + 1);
    if (block.empty() && taken.size() >= kChunkBytes / 2) block.reserve(blockBytes_ + kChunkBytes / 2);
    block += taken;
    rest_.remove_prefix(taken.size());
    if (lineEnd != std::string_view::npos) break;
    isOver_ = taken.empty() || block.size() > blockBytes_ + file_.allowance.limits().lineBytes;
  }
  return block;
}

std::string_view takeLine(std::string_view& block) {
  std::string_view line = block.substr(0, block.find('\n'));
  block.remove_prefix(std::min(line.size() + 1, block.size()));
  while (line.ends_with('\r')) line.remove_suffix(1);
  dropLeadingNuls(line);
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  return line;
}

}  // namespace etcdlint
