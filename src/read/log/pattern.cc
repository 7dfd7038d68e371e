#include "read/log/pattern.h"

#include <re2/re2.h>

namespace etcdlint {

Pattern::Pattern(const std::string& source)
    : source_(source), compiled_([source] { return std::make_shared<const RE2>(source, RE2::Quiet); }) {}

std::optional<LineMatch> Pattern::matchIn(std::string_view line, std::optional<size_t> start) const {
  const RE2& expression = compiled();
  thread_local std::vector<re2::StringPiece> pieces;
  pieces.resize(static_cast<size_t>(expression.NumberOfCapturingGroups()) + 1);
  if (!expression.Match(line, start.value_or(0), line.size(), start ? RE2::ANCHOR_START : RE2::UNANCHORED,
                        pieces.data(), static_cast<int>(pieces.size())))
    return std::nullopt;
  LineMatch match{{pieces[0].data(), pieces[0].size()}};
  for (const auto& [name, index] : expression.NamedCapturingGroups()) {
    const re2::StringPiece& piece = pieces[index];
    if (!piece.empty()) match.groups.emplace_back(name, std::string_view(piece.data(), piece.size()));
  }
  return match;
}

}  // namespace etcdlint
