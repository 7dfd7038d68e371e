#pragma once

#include <span>
#include <vector>

#include "etcdlint/problem.h"
#include "read/paste/piece.h"

// A paste is a text that may mix prose, prompts, command output, documents and logs. These functions split
// one into pieces, and any thread may call them.
namespace etcdlint {

// Returns the text with mail and Markdown quoting marks, NUL bytes and no-break spaces replaced by spaces,
// and with terminal colour codes removed. Line numbers do not change, and columns are those that the user
// saw.
TextPtr withoutQuoting(const TextPtr& text);

// Offers each line to the readers in turn. Every line except blank lines, prompts and fences ends up in one
// piece. A broken piece adds a problem and is ignored.
std::vector<Piece> splitPaste(const Lines& lines, std::span<PieceReader* const> readers, Problems& problems);

}  // namespace etcdlint
