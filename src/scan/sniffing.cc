#include "scan/sniffing.h"

#include <re2/re2.h>

#include <algorithm>

#include <span>
#include "base/strings.h"
#include "read/document/decode.h"
#include "read/log/line_blocks.h"
#include "read/log/log_line.h"

namespace etcdlint {
namespace {

// A title or a prompt may stand above the output.
constexpr size_t kFirstLines = 3;

bool isStartOfOutput(std::string_view line) {
  static const RE2 output(
      R"(^(?:[[:xdigit:]]+, (?:un)?started, |\| +(?:ENDPOINT|ID) +\||\S+:\d+ is (?:un)?healthy: |)"
      R"(\S+:\d+, [[:xdigit:]]+, \d\.|(?:memberID:\d+ )?alarm:[A-Z]+|-----BEGIN CERTIFICATE-----|)"
      R"re(\[?\{"(?:header|alarms|[Ee]ndpoint)":|apiVersion: \S+$|"(?:apiVersion|kind)": "))re");
  return RE2::PartialMatch(line, output);
}

}  // namespace

bool startsLikeEvidence(std::string_view leaf, std::string_view head) {
  if (dropLeadingNuls(head) && head.empty()) return contains(lowerAscii(leaf), "log");
  const TextPtr text = decodeText("", std::string(head));
  if (contains(text->bytes(), std::string_view("\0", 1))) return false;
  std::vector<std::string_view> lines = split(text->bytes(), '\n');
  std::erase_if(lines, [](std::string_view line) { return trim(line).empty(); });
  const auto firstLines = std::span(lines).first(std::min(lines.size(), kFirstLines));
  // A journal may have etcd's lines anywhere.
  if (std::ranges::any_of(firstLines, [](std::string_view line) {
        const LogLine parts = splitLogLine(line);
        return parts.hasPrefix || isFromEtcdServer(parts);
      }))
    return true;
  if (contains(leaf, ".")) return false;
  // A container's script prints its own lines before etcd starts.
  return std::ranges::any_of(firstLines, [](std::string_view line) { return isStartOfOutput(trim(line)); }) ||
         std::ranges::any_of(lines,
                             [](std::string_view line) { return isFromEtcdServer(splitLogLine(line)); });
}

}  // namespace etcdlint
