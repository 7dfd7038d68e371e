#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/strings.h"
#include "read/document/etcdctl.h"
#include "read/document/prompt.h"
#include "value/value.h"

// A piece is a run of lines in a paste that one reader understands, such as a table or a certificate. The
// readers keep no state, so any thread may call them.
namespace etcdlint {

// A text with its lines, for the readers of what people paste. Indexes count from 0.
struct Lines {
  explicit Lines(TextPtr whole) : text(std::move(whole)), all(split(text->bytes(), '\n')) {}

  size_t size() const { return all.size(); }
  // Returns the line without the white space around it, or an empty view past the end.
  std::string_view operator[](size_t index) const { return index < size() ? trim(all[index]) : ""; }
  size_t indentOf(size_t index) const { return all[index].find_first_not_of(" \t"); }
  // Returns the first line from `index` on that is not blank, or `size()`.
  size_t skipBlank(size_t index) const {
    while (index < size() && (*this)[index].empty()) ++index;
    return index;
  }

  // Returns a string that points at `piece`, which must be a view into one of the lines.
  Value valueOf(std::string_view piece) const { return stringAt(spanOfView(text, piece)); }
  Span spanOfLine(size_t index) const { return spanOfView(text, (*this)[index]); }
  // Returns the span from the start of `first` to the end of the line before `end`.
  Span spanOfLines(size_t first, size_t end) const {
    return spanOf(text, spanOfView(text, all[first]).begin, spanOfView(text, all[end - 1]).end);
  }

  TextPtr text;
  std::vector<std::string_view> all;
};

struct Piece;

// A reader returns the piece that starts at line `at`, or nothing if no piece of its form starts there. It
// throws SyntaxError if such a piece starts there but is broken.
using PieceReader = std::optional<Piece>(const Lines& lines, size_t at);

struct Piece {
  // The splitter treats these types specially. A new form of evidence is `Content`.
  enum class Type : uint8_t {
    Content,    // `content` is what the reader found, in the shape that its recogniser expects.
    Etcdctl,    // `content` is a list of items, as `etcdctlItems` returns them.
    Pem,        // The lines are certificates, and there is no `content`.
    Variables,  // `content` is a list of `name` and `value`, like a container's `env`.
    Ignored,    // The lines are understood, but are not evidence.
    Other,      // The lines are a log's, or prose.
  };

  Type type = Type::Other;
  size_t end = 0;    // The line after its last.
  std::string what;  // For people: "etcdctl member list, as a table".
  Value content = {};
  EtcdctlCommand command = EtcdctlCommand::MemberList;

  // These are filled in by `splitPaste`.
  PieceReader* reader = nullptr;
  size_t first = 0;
  size_t block = 0;  // Pieces with no prompt or fence between them share a block.
  Prompt prompt = {};
  std::string title = {};  // The line of prose just before it.
};

PieceReader readLogLine;
PieceReader readLogSection;
PieceReader readPemBlock;
PieceReader readEtcdctlTable;
PieceReader readEtcdctlLines;
PieceReader readEtcdctlFields;
PieceReader readVariableLines;

// The content of these is a list of documents.
PieceReader readNodeTable;
PieceReader readPodDescription;
PieceReader readJsonPiece;
PieceReader readYamlPiece;

// The content is a map of the fields that `openssl x509 -text` printed.
PieceReader readCertificateText;
// The content is a map of the flags of `snapshot restore` that name members. The command may follow a prompt.
PieceReader readRestoreCommand;
// The content is a list of facts about OpenShift 3's masters. `systemctl status` gives `unit`,
// `earliestStart`, `latestStart` and `maxAge`, as far as it shows them. `stat` or `ls --full-time` on
// master-config.yaml gives `modified`, and `oc version` gives `version`. A fact has `host` if Ansible or the
// journal names the host.
PieceReader readMasterFacts;

}  // namespace etcdlint
