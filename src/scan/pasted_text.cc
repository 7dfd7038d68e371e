#include "scan/pasted_text.h"

#include <re2/re2.h>
#include <algorithm>
#include <tuple>
#include <utility>

#include "distribution/config_file.h"
#include "read/document/objects.h"
#include "read/paste/paste.h"
#include "read/settings/file_kinds.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

class PasteReader {
 public:
  PasteReader(const TextPtr& text, const LogOrigin& origin, LogPatterns& patterns, Evidence& evidence)
      : lines_(withoutQuoting(text)), logs_(patterns, origin), evidence_(evidence) {}

  bool run() {
    size_t block = 0;
    bool isOfUse = false;
    for (const Piece& piece : splitPaste(lines_, evidence_.problems)) {
      if (std::exchange(block, piece.block) != piece.block) logs_.startBlock(piece.prompt);
      if (piece.type == Piece::Type::Other) {
        addOtherLines(piece);
      } else if (const std::string what = add(piece); !what.empty() || piece.type != Piece::Type::Ignored) {
        const bool isUsed = !what.empty() && piece.type != Piece::Type::Ignored;
        note(piece.first, piece.end, what.empty() ? kDocumentOfNoUse : what, isUsed);
        isOfUse = isOfUse || isUsed;
      }
    }
    std::vector<ScannedLog> logs = logs_.finish();
    isOfUse = isOfUse || !logs.empty();
    std::ranges::move(logs, std::back_inserter(evidence_.logs));
    evidence_.isDump = evidence_.isDump || logs_.hasSections;
    return isOfUse;
  }

 private:
  const std::string& fileName() const { return lines_.text->name(); }

  void note(size_t first, size_t end, const std::string& what, bool isRecognised) {
    evidence_.notes.push_back(
        {fileName(), static_cast<int>(first) + 1, static_cast<int>(end), what, isRecognised});
  }

  // Says what it was.
  std::string add(const Piece& piece) {
    switch (piece.type) {
      case Piece::Type::Documents: return addDocuments(piece);
      case Piece::Type::Etcdctl: evidence_.addEtcdctlItems(piece.command, piece.content); break;
      case Piece::Type::Pem: return addPem(piece);
      case Piece::Type::CertificateText: addCertificates(piece, {}); break;
      case Piece::Type::Variables:
        evidence_.variables.push_back({piece.content, nodeOf(piece.prompt)});
        break;
      case Piece::Type::MasterFacts: return addMasterFacts(piece);
      case Piece::Type::Restore:
        evidence_.restoreCommands.push_back({piece.content, hostOf(piece.prompt)});
        break;
      case Piece::Type::Ignored:
      case Piece::Type::Other: break;
    }
    return piece.what + (piece.content.isPartial() ? ", in part" : "");
  }

  std::string addDocuments(const Piece& piece) {
    std::string what;
    for (const Value& document : piece.content.items()) {
      const std::string own = addLooseDocument(document, piece.prompt.command + " " + fileName(), evidence_);
      if (what.empty()) what = own;
    }
    return piece.what.empty() ? what : piece.what;
  }

  std::string addPem(const Piece& piece) {
    try {
      std::vector<LocatedCertificate> found =
          evidence_.certificateReader.readPem(lines_.spanOfLines(piece.first, piece.end));
      const std::string what = countOf(std::ssize(found), "PEM certificate");
      if (!found.empty()) addCertificates(piece, std::move(found));
      return what;
    } catch (const SyntaxError& error) {
      evidence_.problems.push_back(problemAt(error));
      return "a broken PEM certificate";
    }
  }

  void addCertificates(const Piece& piece, std::vector<LocatedCertificate> found) {
    evidence_.certificateFiles.push_back({fileName(), std::move(found), piece.content,
                                          piece.prompt.command + " " + piece.title, piece.prompt.host});
  }

  std::string addMasterFacts(const Piece& piece) {
    static const RE2 otherUnit(R"(systemctl (?:-\S+ )*status (?:-\S+ )*["']?([\w@.*-]+))");
    std::string unit;
    const bool isOtherUnit =
        RE2::PartialMatch(piece.prompt.command, otherUnit, &unit) && !contains(unit, "master");
    for (const Value& fact : piece.content.items()) {
      if (isOtherUnit && fact["latestStart"].isPresent() && fact["unit"].isNull()) continue;
      evidence_.masterFacts.push_back({fact, fileName(), hostOf(piece.prompt)});
    }
    return piece.what;
  }

  // For a command that runs on the node itself.
  std::string hostOf(const Prompt& prompt) const {
    const std::string given = evidence_.nodeOfFile(fileName());
    return given.empty() ? prompt.host : given;
  }

  // The host in a prompt is often a laptop or a bastion, so only a command that names a pod counts.
  std::string nodeOf(const Prompt& prompt) const {
    static const RE2 entersPod(R"(\b(?:exec|rsh)\b.*?[ /]etcd-([\w.-]+))");
    std::string node = evidence_.nodeOfFile(fileName());
    if (node.empty()) RE2::PartialMatch(prompt.command, entersPod, &node);
    return node;
  }

  // Lines amid a log are taken to be its own, such as a script's output or a stack trace.
  void addOtherLines(const Piece& piece) {
    size_t firstKnown = piece.end;
    size_t endOfKnown = piece.end;
    for (size_t at = piece.first; at < piece.end; ++at) {
      if (!logs_.add(lines_.all[at], static_cast<int>(at) + 1)) continue;
      firstKnown = std::min(firstKnown, at);
      endOfKnown = at + 1;
    }
    if (firstKnown > piece.first) note(piece.first, firstKnown, "prose, or output of another kind", false);
    if (firstKnown < piece.end) note(firstKnown, endOfKnown, "log lines", true);
    if (endOfKnown < piece.end) note(endOfKnown, piece.end, "prose, or output of another kind", false);
  }

  const Lines lines_;
  LogCollector logs_;
  Evidence& evidence_;
};

}  // namespace

std::string addLooseDocument(const Value& document, std::string_view hint, Evidence& evidence) {
  auto command = etcdctlCommandOf(document);
  // These are what etcdctl prints when there is no alarm, and when no endpoint answers.
  const bool isEmpty = isSame(document, Value::map({})) || isSame(document, Value::list({}));
  if (isEmpty && document.is(Kind::Map) && contains(lowerAscii(hint), "alarm"))
    command = EtcdctlCommand::AlarmList;
  if (command) {
    evidence.addEtcdctlDocument(*command, document);
    return describeOutput(*command, "as JSON");
  }
  if (isEmpty) return "an empty JSON document";
  for (const auto& [isOfKind, documents, what] :
       {std::tuple(&isMasterConfig, &evidence.masterConfigs, "an OpenShift 3 master's configuration"),
        {&isKubeconfig, &evidence.kubeconfigs, "a kubeconfig"},
        {&isEtcdConfig, &evidence.etcdConfigs, "etcd's configuration file"}}) {
    if (!isOfKind(document)) continue;
    documents->push_back(document);
    return what;
  }
  if (evidence.objects.addDocument(document)) {
    return isObjectList(document) ? "a list of Kubernetes objects"
                                  : document["kind"].str() + " " + nameOf(document);
  }
  if (!document["apiVersion"].isString() || !document["items"].is(Kind::List)) return "";
  evidence.problems.push_back(cutListProblem(document));
  return "a list that is cut off";
}

bool addPastedText(const TextPtr& text, const LogOrigin& origin, LogPatterns& patterns, Evidence& evidence) {
  return PasteReader(text, origin, patterns, evidence).run();
}

}  // namespace etcdlint
