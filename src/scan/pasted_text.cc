#include "scan/pasted_text.h"

#include <algorithm>
#include <utility>

#include "read/paste/paste.h"
#include "scan/logs/log_files.h"

namespace etcdlint {
namespace {

class PasteReader {
 public:
  PasteReader(const TextPtr& text, EvidenceBuilder& builder)
      : lines_(withoutQuoting(text)),
        logs_(builder.patterns, originOfLooseLog(text->name(), builder.state.files.nodeOfFile(text->name()))),
        builder_(builder) {}

  bool run() {
    size_t block = 0;
    bool isUsed = false;
    for (const Piece& piece : splitPaste(lines_, pieceReadersOf(builder_.byPiece), builder_.problems())) {
      if (std::exchange(block, piece.block) != piece.block) logs_.startBlock(piece.prompt);
      if (piece.type == Piece::Type::Other) {
        addOtherLines(piece);
      } else if (piece.type != Piece::Type::Ignored) {
        Outcome outcome =
            std::ranges::find(builder_.byPiece, piece.reader, &ByPiece::find)->read(piece, lines_, builder_);
        isUsed = isUsed || outcome.use == Use::Used;
        record(piece.first, piece.end, std::move(outcome));
      } else if (!piece.what.empty()) {
        // Only a broken piece has no reader.
        record(piece.first, piece.end,
               {piece.reader != nullptr ? Use::NotRelevant : Use::Unreadable, piece.what});
      }
    }
    isUsed = builder_.addLogs(logs_.finish()).use == Use::Used || isUsed;
    builder_.evidence.isDump = builder_.evidence.isDump || logs_.hasSections;
    return isUsed;
  }

 private:
  void record(size_t first, size_t end, Outcome outcome) {
    if (first == end) return;
    builder_.state.ledger.record({lines_.text->name(), static_cast<int>(first) + 1, static_cast<int>(end),
                                  outcome.use, std::move(outcome.what)});
  }

  // Lines between two log lines count as part of the log, such as a script's output or a stack trace.
  void addOtherLines(const Piece& piece) {
    size_t firstKnown = piece.end;
    size_t endOfKnown = piece.end;
    const LineRejoiner rejoiner(std::span(lines_.all).subspan(piece.first, piece.end - piece.first));
    for (size_t next = 0; piece.first + next < piece.end;) {
      const size_t at = piece.first + next;
      if (!logs_.add(rejoiner.take(next), static_cast<int>(at) + 1)) continue;
      firstKnown = std::min(firstKnown, at);
      endOfKnown = piece.first + next;
    }
    const Outcome prose = {Use::NotRelevant, "prose, or output of another kind"};
    record(piece.first, firstKnown, prose);
    record(firstKnown, endOfKnown, {Use::Used, "log lines"});
    record(endOfKnown, piece.end, prose);
  }

  const Lines lines_;
  LogCollector logs_;
  EvidenceBuilder& builder_;
};

}  // namespace

bool readPastedText(const TextPtr& text, EvidenceBuilder& builder) {
  return PasteReader(text, builder).run();
}

}  // namespace etcdlint
