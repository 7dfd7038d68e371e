#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/strings.h"
#include "read/document/etcdctl.h"
#include "read/document/prompt.h"
#include "value/value.h"

namespace etcdlint {

// A text with its lines, for the readers of what people paste. Indexes count from 0.
struct Lines {
  explicit Lines(TextPtr whole) : text(std::move(whole)), all(split(text->bytes(), '\n')) {}

  size_t size() const { return all.size(); }
  // Without the blanks around it; empty past the end.
  std::string_view operator[](size_t index) const { return index < size() ? trim(all[index]) : ""; }
  size_t indentOf(size_t index) const { return all[index].find_first_not_of(" \t"); }
  // The first line from `index` on that is not blank, or `size()`.
  size_t skipBlank(size_t index) const {
    while (index < size() && (*this)[index].empty()) ++index;
    return index;
  }

  // `piece` is a view into one of the lines.
  Value valueOf(std::string_view piece) const { return stringAt(spanOfView(text, piece)); }
  Span spanOfLine(size_t index) const { return spanOfView(text, (*this)[index]); }
  // From the start of `first` to the end of the line before `end`.
  Span spanOfLines(size_t first, size_t end) const {
    return spanOf(text, spanOfView(text, all[first]).begin, spanOfView(text, all[end - 1]).end);
  }

  TextPtr text;
  std::vector<std::string_view> all;
};

struct Piece;

// Each reader gives the piece that starts at line `at`, or nothing if that line starts none of its kind.
// It throws SyntaxError if the piece is of its kind and broken.
using PieceReader = std::optional<Piece>(const Lines& lines, size_t at);

// A run of lines that one reader understood.
struct Piece {
  enum class Type : uint8_t {
    Documents,  // A list of YAML or JSON documents, or of the objects that a table or description shows.
    Etcdctl,    // A list of items, as `etcdctlItems` gives them.
    Pem,        // Certificates. No content: the lines are read as they are.
    CertificateText,  // A map of what `openssl x509 -text` said.
    Variables,        // A list of `name` and `value`, like a container's `env`.
    MasterFacts,      // A list of what commands showed of OpenShift 3's masters; see `readMasterFacts`.
    Restore,          // A map of the flags of `snapshot restore` that name members.
    Ignored,          // Understood, and of no use.
    Other,            // Log lines, or prose.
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
PieceReader readNodeTable;
PieceReader readPodDescription;
PieceReader readCertificateText;
PieceReader readVariableLines;
PieceReader readJsonPiece;
PieceReader readYamlPiece;
// It starts at a command, which may follow a prompt.
PieceReader readRestoreCommand;
// From `systemctl status`: `unit`, `earliestStart`, `latestStart` and `maxAge`, each if it is shown. From
// `stat` or `ls --full-time` on master-config.yaml: `modified`. From `oc version`: `version`. Any of them has
// `host` if Ansible or the journal names it.
PieceReader readMasterFacts;

}  // namespace etcdlint
