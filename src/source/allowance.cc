#include "source/allowance.h"

#include <fmt/format.h>

#include <algorithm>

namespace etcdlint {
namespace {

bool staysWithin(uint64_t limit, uint64_t& spent, uint64_t more) {
  if (more > limit - spent) return false;
  spent += more;
  return true;
}

}  // namespace

Allowance::Allowance(const Limits& limits) : limits_(limits) {
  limits_.fileBytes = std::min(limits.fileBytes, Limits::kMostFileBytes);
  limits_.lineBytes = std::min(limits.lineBytes, Limits::kMostFileBytes);
}

void Allowance::spendOnEntry() {
  if (!staysWithin(limits_.entries, entries_, 1))
    throw LimitExceeded{
        fmt::format("has more entries than the limit of {} (--max-entries)", limits_.entries)};
}

void Allowance::spendOnUnpacking(uint64_t bytes) {
  if (!staysWithin(limits_.unpackedBytes, unpackedBytes_, bytes))
    throw LimitExceeded{"unpacks to more than " +
                        sizeLimitText(limits_.unpackedBytes, "--max-unpacked-size")};
}

void Allowance::spendOnKeeping(uint64_t bytes) {
  if (!staysWithin(limits_.keptBytes, keptBytes_, bytes))
    throw LimitExceeded{"needs more memory than " + sizeLimitText(limits_.keptBytes, "--max-kept-size")};
}

std::string sizeLimitText(uint64_t bytes, std::string_view flag) {
  std::string_view unit = "bytes";
  for (const std::string_view larger : {"KiB", "MiB", "GiB", "TiB"}) {
    if (bytes == 0 || bytes % 1024 != 0) break;
    bytes /= 1024;
    unit = larger;
  }
  return fmt::format("the limit of {} {} ({})", bytes, unit, flag);
}

void requireSmallEnough(uint64_t fileBytes, const Limits& limits) {
  if (fileBytes > limits.fileBytes)
    throw ReadError{"it is larger than " + sizeLimitText(limits.fileBytes, "--max-file-size")};
}

}  // namespace etcdlint
