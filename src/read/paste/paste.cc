#include "read/paste/paste.h"

#include <re2/re2.h>

#include <algorithm>
#include <utility>

#include "read/document/objects.h"

namespace etcdlint {
namespace {

class PasteSplitter {
 public:
  PasteSplitter(const Lines& lines, std::span<PieceReader* const> readers, Problems& problems)
      : lines_(lines), readers_(readers), problems_(problems) {}

  std::vector<Piece> run() {
    for (size_t at = lines_.skipBlank(0); at < lines_.size();) at = lines_.skipBlank(step(at));
    return std::move(pieces_);
  }

 private:
  // step, takePrompt and add return the index of the next line to read.
  size_t step(size_t at) {
    if (isFence(lines_[at])) {
      ++block_;
      // A command and its output may be in separate code fences.
      if (hasOutput_) prompt_ = {};
      return at + 1;
    }
    if (auto prompt = readPrompt(lines_[at])) return takePrompt(std::move(*prompt), at);
    try {
      return add(read(at), at);
    } catch (const SyntaxError& error) {
      problems_.push_back(problemAt(error));
      return add({Piece::Type::Ignored, endOfBroken(at, error.span), "broken; see the problem"}, at);
    }
  }

  size_t takePrompt(Prompt prompt, size_t at) {
    const size_t first = at;
    while (prompt.command.ends_with('\\') && at + 1 < lines_.size()) prompt.command += lines_[++at];
    ++block_;
    prompt_ = std::move(prompt);
    title_.clear();
    hasOutput_ = false;
    if (auto restore = readRestoreCommand(lines_, first)) {
      restore->reader = readRestoreCommand;
      return add(std::move(*restore), first);
    }
    // `etcdctl alarm list` prints nothing if there are no alarms.
    const bool listsAlarms = prompt_.command.ends_with(" alarm list");
    if (!listsAlarms || !readPrompt(lines_[lines_.skipBlank(at + 1)])) return at + 1;
    return add({Piece::Type::Etcdctl, at + 1, "etcdctl alarm list, empty",
                Value::list({}).at(lines_.spanOfLine(at)), EtcdctlCommand::AlarmList, readEtcdctlLines},
               at);
  }

  Piece read(size_t at) const {
    for (PieceReader* reader : readers_) {
      auto piece = reader(lines_, at);
      if (!piece) continue;
      piece->reader = reader;
      return isStartOfLog(*piece) ? Piece{Piece::Type::Other, piece->end, ""} : *piece;
    }
    return {Piece::Type::Other, at + 1, ""};
  }

  // Returns whether the piece is the start of a log. OpenShift's etcd container prints the members and its
  // variables when it starts, and they may be out of date.
  bool isStartOfLog(const Piece& piece) const {
    static const RE2 nextLogLine(R"(dataDir is present on .*|#### attempt .*|\+ exec .*)");
    static const RE2 showsLog(R"(\blogs\s)");
    const bool isMemberList =
        piece.type == Piece::Type::Etcdctl && piece.command == EtcdctlCommand::MemberList;
    return (isMemberList || piece.type == Piece::Type::Variables) &&
           (RE2::PartialMatch(prompt_.command, showsLog) ||
            RE2::FullMatch(lines_[lines_.skipBlank(piece.end)], nextLogLine));
  }

  // Returns the end of a broken piece. All of it is skipped, so that its remainder is not mistaken for a
  // complete piece.
  size_t endOfBroken(size_t at, const Span& fault) const {
    size_t end = at + 1;
    const auto isBoundary = [this](size_t line) { return isFence(lines_[line]) || readPrompt(lines_[line]); };
    while (end < lines_.size() && !isBoundary(end) &&
           (spanOfView(lines_.text, lines_.all[end]).begin <= fault.begin || !lines_[end].empty())) {
      ++end;
    }
    return end;
  }

  size_t add(Piece piece, size_t at) {
    piece.first = at;
    piece.block = block_;
    piece.prompt = prompt_;
    hasOutput_ = true;
    piece.title =
        std::exchange(title_, piece.type == Piece::Type::Other ? std::string(lines_[at].substr(0, 300)) : "");
    if (piece.type == Piece::Type::Etcdctl && prompt_.isFiltered())
      piece.content =
          Value::list(piece.content.items(), {std::string(kRestOfOutput)}).at(piece.content.span());

    const bool isRun = piece.type == Piece::Type::Other || piece.type == Piece::Type::Pem;
    if (isRun && !pieces_.empty() && pieces_.back().type == piece.type && pieces_.back().block == block_) {
      pieces_.back().end = piece.end;
    } else {
      pieces_.push_back(std::move(piece));
    }
    return pieces_.back().end;
  }

  const Lines& lines_;
  std::span<PieceReader* const> readers_;
  Problems& problems_;
  std::vector<Piece> pieces_;
  Prompt prompt_;
  std::string title_;
  size_t block_ = 0;
  bool hasOutput_ = false;
};

}  // namespace

TextPtr withoutQuoting(const TextPtr& text) {
  static const RE2 quoting(R"((?m)^( ?>(?: ?>)*)(?: |$))");
  static const RE2 terminalCode(R"(\x1b\[[\d;?]*[A-Za-z]|\x1b\][^\x07\n]*\x07)");
  std::string bytes = replaceAll(text->bytes(), "\u00a0", " ");
  if (contains(bytes, "\x1b")) RE2::GlobalReplace(&bytes, terminalCode, "");
  std::ranges::replace(bytes, '\0', ' ');
  re2::StringPiece rest(bytes);
  for (re2::StringPiece marks; RE2::FindAndConsume(&rest, quoting, &marks);)
    std::fill_n(bytes.begin() + (marks.data() - bytes.data()), marks.size(), ' ');
  return bytes == text->bytes() ? text : Text::file(text->name(), std::move(bytes));
}

std::vector<Piece> splitPaste(const Lines& lines, std::span<PieceReader* const> readers, Problems& problems) {
  return PasteSplitter(lines, readers, problems).run();
}

}  // namespace etcdlint
