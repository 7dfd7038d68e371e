#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "evidence/layout.h"
#include "evidence/ledger.h"
#include "read/paste/piece.h"
#include "source/source.h"

// A recogniser knows one form of evidence: how to tell it from other input, and how to add it. recognizers.cc
// has the table of them all. A recogniser works at one of four stages, and at each stage the first row that
// matches wins. The scan's thread calls them.
namespace etcdlint {

struct EvidenceBuilder;

// What a recogniser made of its input. The caller writes it to the ledger.
struct Outcome {
  Use use = Use::Used;
  std::string what = {};
};

// A file that the walk has reached. It can be read only now.
struct FoundFile {
  PeekedFile& file;
  std::string_view leaf;
  Place place;
  bool isInDump = false;  // It lies in one of a dump's own folders.
  bool isLoose = false;   // It lies outside any dump, or the user named it.
};

// Stage 1: during the walk, by the file's path and first bytes. `read` returns nothing if the ledger's entry
// is written later. Both may throw ReadError.
struct ByPath {
  bool (*matches)(const FoundFile& found);
  std::optional<Outcome> (*read)(FoundFile& found, EvidenceBuilder& builder);
};

// Stage 2: after the walk, by the whole content of a file that stage 1 kept. A file that no row takes is
// offered to stage 3 if it is YAML or JSON, and to stage 4 otherwise.
struct ByContent {
  bool (*matches)(const TextPtr& text);
  Outcome (*read)(const TextPtr& text, EvidenceBuilder& builder);
  bool mayBePasted = false;  // It may be only one piece of its file, so later stages also read the file.
  bool isBinary = false;     // The text holds the file's first MiB as it is, and not decoded.
};

// Stage 3: by the shape of one YAML or JSON document. `hint` is its file's name or the command that printed
// it.
struct ByDocument {
  bool (*matches)(const Value& document, std::string_view hint);
  Outcome (*read)(const Value& document, EvidenceBuilder& builder);
};

// Stage 4: a run of lines in a paste. `read` is null if `find` only marks lines as a log's.
struct ByPiece {
  PieceReader* find;
  Outcome (*read)(const Piece& piece, const Lines& lines, EvidenceBuilder& builder);
};

using Recognizer = std::variant<ByPath, ByContent, ByDocument, ByPiece>;

inline std::vector<PieceReader*> pieceReadersOf(const std::vector<ByPiece>& rows) {
  std::vector<PieceReader*> readers;
  readers.reserve(rows.size());
  for (const ByPiece& row : rows) readers.push_back(row.find);
  return readers;
}

// Returns the rows of one stage, in order.
template <typename Stage>
std::vector<Stage> rowsOf(std::span<const Recognizer> table) {
  std::vector<Stage> rows;
  for (const Recognizer& row : table) {
    if (const auto* own = std::get_if<Stage>(&row)) rows.push_back(*own);
  }
  return rows;
}

}  // namespace etcdlint
