#include "scan/loose_files.h"

#include <re2/re2.h>

#include <algorithm>
#include <utility>

#include "read/document/decode.h"
#include "read/document/documents.h"
#include "read/log/log_line.h"
#include "read/settings/file_names.h"
#include "scan/pasted_text.h"

namespace etcdlint {
namespace {

// A `# oc ...` line separates two pasted objects, which YAML would merge into one.
bool mayBeOneStream(std::string_view text) {
  static const RE2 laterPrompt(R"((?m)^[^#\s].*\n(?:.*\n)*?# (?:oc|kubectl) )");
  return !splitLogLine(text.substr(0, text.find('\n'))).isLog() &&
         !(contains(text, "\n# ") && RE2::PartialMatch(text, laterPrompt));
}

// Prose can parse as YAML too, so a text counts as documents only if each of them passes this test.
bool looksLikeEvidence(const Value& document, const EvidenceBuilder& builder) {
  const auto matches = [&document](const ByDocument& row) { return row.matches(document, ""); };
  const bool isEmpty = document.entries().empty() && document.items().empty();
  return document["metadata"].is(Kind::Map) || (!isEmpty && std::ranges::any_of(builder.byDocument, matches));
}

bool addWholeDocuments(const Values& documents, const std::string& name, EvidenceBuilder& builder) {
  bool isUsed = false;
  for (const Value& document : documents) {
    Outcome outcome = builder.addDocument(document, name);
    const int line = documents.size() > 1 ? Text::locate(document.span()).line : 0;
    isUsed = isUsed || outcome.use == Use::Used;
    builder.state.ledger.record({name, line, line, outcome.use, std::move(outcome.what)});
  }
  return isUsed;
}

// Reads the text as a stream of documents, or else as a paste. Returns false if nothing in it was used.
bool readDocumentsOrPaste(const TextPtr& text, EvidenceBuilder& builder) {
  static const RE2 yamlName(R"((?i)\.ya?ml$)");
  static const RE2 pasteMark(R"((?m)^(?: ?> |```|-----BEGIN ))");
  const std::string& name = text->name();
  Problems& problems = builder.problems();
  // A broken YAML file must be reported, and not searched for the parts that still parse.
  const bool isYamlFile = RE2::PartialMatch(name, yamlName) && !RE2::PartialMatch(text->bytes(), pasteMark);
  const bool isOneStream = mayBeOneStream(text->bytes());
  Problems asDocuments;
  const Values documents = isOneStream ? readDocuments(text, asDocuments) : Values();
  const auto isEvidence = [&builder](const Value& document) { return looksLikeEvidence(document, builder); };
  if (isOneStream && (isYamlFile || (asDocuments.empty() && !documents.empty() &&
                                     std::ranges::all_of(documents, isEvidence)))) {
    problems.insert(problems.end(), asDocuments.begin(), asDocuments.end());
    return addWholeDocuments(documents, name, builder);
  }
  const size_t problemsBefore = problems.size();
  if (readPastedText(text, builder)) return true;
  if (problems.size() == problemsBefore && lowerAscii(name).ends_with(".json"))
    problems.insert(problems.end(), asDocuments.begin(), asDocuments.end());
  return false;
}

// Returns the row of stage 2 that took the text, or null.
const ByContent* readWholeFile(const TextPtr& text, bool isBinary, EvidenceBuilder& builder) {
  for (const ByContent& row : builder.byContent) {
    if (row.isBinary != isBinary || !row.matches(text)) continue;
    Outcome outcome = row.read(text, builder);
    builder.state.ledger.record({text->name(), 0, 0, outcome.use, std::move(outcome.what)});
    return &row;
  }
  return nullptr;
}

// Returns false if no recogniser took any part of the file.
bool readLooseBytes(const std::string& name, std::string bytes, EvidenceBuilder& builder) {
  // A text file can be large, and is not worth copying for the rows that read binary files.
  constexpr size_t kMaxBinaryBytes = size_t{1} << 20U;
  if (readWholeFile(Text::file(name, bytes.substr(0, kMaxBinaryBytes)), true, builder) != nullptr)
    return true;
  const TextPtr text = decodeText(name, std::move(bytes));
  const ByContent* row = readWholeFile(text, false, builder);
  if (row != nullptr && (!row->mayBePasted || isSettingsPath(name))) return true;
  return readDocumentsOrPaste(text, builder) || row != nullptr;
}

}  // namespace

void readLooseFile(LooseFile file, EvidenceBuilder& builder) {
  Ledger& ledger = builder.state.ledger;
  Outcome ofLogs = builder.addLogs(std::move(file.logs));
  const bool hasLogs = ofLogs.use == Use::Used;
  if (hasLogs) ledger.record({file.name, 0, 0, ofLogs.use, std::move(ofLogs.what)});
  const size_t problemsBefore = ledger.problems().size();
  try {
    if (readLooseBytes(file.name, file.load(), builder) || hasLogs) return;
  } catch (const ReadError& error) {
    ledger.problems().push_back(problemOf(file.name, error));
  }
  if (ledger.problems().size() != problemsBefore) return;
  if (file.isGiven) {
    ledger.problems().push_back(
        {file.name, 1, 1,
         "holds no Kubernetes object, certificate, snapshot, etcdctl output, etcd setting or etcd log line"});
  } else {
    ledger.record({file.name, 0, 0, Use::NotRelevant});
  }
}

}  // namespace etcdlint
