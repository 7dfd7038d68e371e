#pragma once

#include <span>
#include <vector>

#include "etcdlint/problem.h"
#include "read/paste/piece.h"

namespace etcdlint {

// The text with the marks of a mail's or Markdown's quoting, and a browser's no-break spaces, turned into
// spaces, and without a terminal's colour codes. Lines stay as they were, and columns as they were seen.
TextPtr withoutQuoting(const TextPtr& text);

// Finds each piece of a text that may mix prose, prompts, commands' output, documents and logs. Every line
// but blank ones, prompts and fences is in one piece. A broken piece is a problem, and is passed over.
std::vector<Piece> splitPaste(const Lines& lines, std::span<PieceReader* const> readers, Problems& problems);

// The same with the readers of every recogniser.
std::vector<Piece> splitPaste(const Lines& lines, Problems& problems);

}  // namespace etcdlint
