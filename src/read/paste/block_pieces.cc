#include <re2/re2.h>

#include "read/log/log_line.h"
#include "read/paste/piece.h"

namespace etcdlint {

std::optional<Piece> readPemBlock(const Lines& lines, size_t at) {
  static const RE2 body(R"([\w+/=*.]*|[\w-]+: .*|.{0,40}(?i:redacted|hidden|removed).*)");
  if (!lines[at].starts_with("-----BEGIN ")) return std::nullopt;
  size_t end = at + 1;
  while (end < lines.size() && RE2::FullMatch(lines[end], body)) ++end;
  if (lines[end].starts_with("-----END ")) ++end;
  if (lines[at].starts_with("-----BEGIN CERTIFICATE-"))
    return Piece{Piece::Type::Pem, end, "a PEM certificate"};
  Text::conceal(lines.spanOfLines(at, end));
  return Piece{Piece::Type::Ignored, end, "a key or other PEM block, which is not read"};
}

// `kubectl cluster-info dump` puts each container's log between a START line and an END line.
std::optional<Piece> readLogSection(const Lines& lines, size_t at) {
  if (!lines[at].starts_with("==== START logs for ")) return std::nullopt;
  size_t end = at + 1;
  while (end < lines.size() && !contains(lines.all[end - 1], "==== END logs for ")) ++end;
  return Piece{Piece::Type::Other, end, ""};
}

std::optional<Piece> readLogLine(const Lines& lines, size_t at) {
  return splitLogLine(lines[at]).isLog() ? std::optional(Piece{Piece::Type::Other, at + 1, ""})
                                         : std::nullopt;
}

}  // namespace etcdlint
