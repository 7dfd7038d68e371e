#include "scan/piece_readers.h"

#include <re2/re2.h>

#include <utility>

namespace etcdlint {
namespace {

Outcome usedAs(const Piece& piece) {
  return {Use::Used, piece.what + (piece.content.isPartial() ? ", in part" : "")};
}

// Returns the node on which a pasted command ran: the one that the user named, or else the prompt's host.
std::string hostOfPiece(const Piece& piece, const Lines& lines, const EvidenceBuilder& builder) {
  const std::string given = builder.state.files.nodeOfFile(lines.text->name());
  return given.empty() ? piece.prompt.host : given;
}

CertificateFile certificateFileOf(const Piece& piece, const Lines& lines,
                                  std::vector<LocatedCertificate> found) {
  return {lines.text->name(), std::move(found), piece.content, piece.prompt.command + " " + piece.title,
          piece.prompt.host};
}

}  // namespace

Outcome addPastedDocuments(const Piece& piece, const Lines& lines, EvidenceBuilder& builder) {
  Outcome first = {Use::NotRelevant, kDocumentOfNoUse};
  for (const Value& document : piece.content.items()) {
    Outcome own = builder.addDocument(document, piece.prompt.command + " " + lines.text->name());
    if (first.use != Use::Used) first = std::move(own);
  }
  return piece.what.empty() ? first : Outcome{Use::Used, piece.what};
}

Outcome addPastedEtcdctl(const Piece& piece, const Lines& /*lines*/, EvidenceBuilder& builder) {
  builder.evidence.etcdctl[piece.command].addItems(piece.content, builder.problems());
  return usedAs(piece);
}

Outcome addPastedPem(const Piece& piece, const Lines& lines, EvidenceBuilder& builder) {
  try {
    std::vector<LocatedCertificate> found =
        builder.state.certificateReader.readPem(lines.spanOfLines(piece.first, piece.end));
    Outcome outcome = {Use::Used, countOf(std::ssize(found), "PEM certificate")};
    if (!found.empty()) builder.evidence.add(certificateFileOf(piece, lines, std::move(found)));
    return outcome;
  } catch (const SyntaxError& error) {
    builder.problems().push_back(problemAt(error));
    return {Use::Used, "a broken PEM certificate"};
  }
}

Outcome addPastedCertificateText(const Piece& piece, const Lines& lines, EvidenceBuilder& builder) {
  builder.evidence.add(certificateFileOf(piece, lines, {}));
  return usedAs(piece);
}

// The host in a prompt is often a laptop or a bastion, so only a command that names a pod identifies the
// node.
Outcome addPastedVariables(const Piece& piece, const Lines& lines, EvidenceBuilder& builder) {
  static const RE2 entersPod(R"(\b(?:exec|rsh)\b.*?[ /]etcd-([\w.-]+))");
  std::string node = builder.state.files.nodeOfFile(lines.text->name());
  if (node.empty()) RE2::PartialMatch(piece.prompt.command, entersPod, &node);
  builder.evidence.add(LooseVariables{piece.content, node});
  return usedAs(piece);
}

Outcome addPastedMasterFacts(const Piece& piece, const Lines& lines, EvidenceBuilder& builder) {
  static const RE2 otherUnit(R"(systemctl (?:-\S+ )*status (?:-\S+ )*["']?([\w@.*-]+))");
  std::string unit;
  const bool isOtherUnit =
      RE2::PartialMatch(piece.prompt.command, otherUnit, &unit) && !contains(unit, "master");
  for (const Value& fact : piece.content.items()) {
    if (isOtherUnit && fact["latestStart"].isPresent() && fact["unit"].isNull()) continue;
    builder.evidence.add(MasterFact{fact, lines.text->name(), hostOfPiece(piece, lines, builder)});
  }
  return {Use::Used, piece.what};
}

Outcome addPastedRestore(const Piece& piece, const Lines& lines, EvidenceBuilder& builder) {
  builder.evidence.add(RestoreCommand{piece.content, hostOfPiece(piece, lines, builder)});
  return usedAs(piece);
}

}  // namespace etcdlint
