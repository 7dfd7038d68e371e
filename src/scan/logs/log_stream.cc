#include "scan/logs/log_stream.h"

#include <climits>
#include <deque>

#include "base/strings.h"

namespace etcdlint {
namespace {

struct SearchedBlock {
  struct Line {
    ReadLine read;
    int index;  // In the block, from 1.
    size_t endOfHits;
  };

  std::shared_ptr<const std::string> bytes;
  std::vector<Line> lines = {};  // Blank ones are left out.
  std::vector<Hit> hits = {};
  int lineCount = 0;
  int tooLong = 0;  // The index of a line that exceeds the length limit.
};

SearchedBlock searchBlock(std::shared_ptr<const std::string> bytes, const PatternSet* set, Time horizon,
                          uint64_t maxLineBytes) {
  SearchedBlock block{std::move(bytes)};
  block.lines.reserve(std::min<size_t>(block.bytes->size(), LineBlocks::kUsualBytes) / 128);
  for (std::string_view rest = *block.bytes; !rest.empty();) {
    const size_t before = rest.size();
    const std::string_view line = takeLine(rest);
    ++block.lineCount;
    if (before - rest.size() > maxLineBytes) {
      block.tooLong = block.lineCount;
      break;
    }
    if (trim(line).empty()) continue;
    ReadLine read({line}, line, horizon);
    read.searchedBy = set;
    if (set != nullptr) set->search(read.text, block.hits);
    block.lines.push_back({std::move(read), block.lineCount, block.hits.size()});
  }
  return block;
}

// Adds the block's lines to the collector, and returns the number of the last one.
int countBlock(SearchedBlock block, int linesBefore, const Limits& limits, LogCollector& collector,
               OtherLines* others) {
  if (block.lineCount > INT_MAX - linesBefore)
    throw ReadError{"it has more than " + countOf(INT_MAX, "line")};
  if (block.tooLong != 0)
    throw ReadError{"this line is longer than " + sizeLimitText(limits.lineBytes, "--max-line-length"),
                    linesBefore + block.tooLong};
  size_t firstHit = 0;
  for (SearchedBlock::Line& line : block.lines) {
    line.read.hits = std::span(block.hits).subspan(firstHit, line.endOfHits - firstHit);
    firstHit = line.endOfHits;
    const int number = linesBefore + line.index;
    if (!collector.add(line.read, number) && others != nullptr) others->add(line.read.text, number, limits);
  }
  return linesBefore + block.lineCount;
}

}  // namespace

void OtherLines::add(std::string_view line, int number, const Limits& limits) {
  requireSmallEnough(text.size() + line.size() + static_cast<size_t>(number - lastNumber_), limits);
  text.append(static_cast<size_t>(number - std::exchange(lastNumber_, number)), '\n').append(line);
}

std::vector<ScannedLog> streamLogs(std::string_view head, SourceFile& file, const LogOrigin& origin,
                                   LogPatterns& patterns, Workers& workers, OtherLines* others,
                                   size_t blockBytes) {
  // More pending blocks would gain nothing, because this thread must still count each one.
  constexpr int kMaxPendingBlocks = 16;
  const int pendingLimit = workers.jobs() == 1 ? 1 : std::min(3 * workers.jobs(), kMaxPendingBlocks);
  const Limits& limits = file.allowance.limits();
  LogCollector collector(patterns, origin);
  LineBlocks blocks(head, file, blockBytes);
  std::deque<Later<SearchedBlock>> pending;
  int lines = 0;
  size_t paidBytes = 0;
  const auto countOldest = [&] {
    lines = countBlock(pending.front().take(), lines, limits, collector, others);
    pending.pop_front();
    const size_t keptBytes =
        std::max(paidBytes, collector.keptBytes() + (others != nullptr ? others->text.size() : 0));
    file.allowance.spendOnKeeping(keptBytes - std::exchange(paidBytes, keptBytes));
  };
  for (std::string block = blocks.next(); !block.empty(); block = blocks.next()) {
    pending.emplace_back(
        workers, [bytes = std::make_shared<const std::string>(std::move(block)), set = collector.likelySet(),
                  horizon = patterns.horizon,
                  most = limits.lineBytes] { return searchBlock(bytes, set, horizon, most); });
    if (std::ssize(pending) == pendingLimit) countOldest();
  }
  while (!pending.empty()) countOldest();
  return collector.finish();
}

}  // namespace etcdlint
