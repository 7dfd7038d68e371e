#include "scan/loose_files.h"

#include <re2/re2.h>

#include <algorithm>

#include "base/strings.h"
#include "distribution/config_file.h"
#include "read/document/decode.h"
#include "read/document/documents.h"
#include "read/document/objects.h"
#include "read/log/log_line.h"
#include "read/settings/file_kinds.h"
#include "read/settings/file_names.h"
#include "scan/logs/log_files.h"
#include "scan/pasted_text.h"
#include "source/path.h"

namespace etcdlint {
namespace {

bool readDerCertificate(const std::string& name, std::string_view bytes, Evidence& evidence) {
  if (!bytes.starts_with("\x30\x82")) return false;
  if (const auto certificate = X509Certificate::parse(bytes)) {
    evidence.certificateFiles.push_back({name, {{certificate, spanOf(Text::binaryFile(name), 0, 0)}}});
    evidence.notes.push_back({name, 0, 0, "a DER certificate"});
  } else {
    evidence.problems.push_back({name, 1, 1, "is DER, but not a whole X.509 certificate"});
  }
  return true;
}

// A comment that is a command parts two objects which YAML would merge.
bool mayBeOneStream(std::string_view text) {
  static const RE2 laterPrompt(R"((?m)^[^#\s].*\n(?:.*\n)*?# (?:oc|kubectl) )");
  return !splitLogLine(text.substr(0, text.find('\n'))).isLog() &&
         !(contains(text, "\n# ") && RE2::PartialMatch(text, laterPrompt));
}

bool isEvidence(const Value& document) {
  return etcdctlCommandOf(document) || isObjectList(document) || document["metadata"].is(Kind::Map) ||
         isEtcdConfig(document) || isMasterConfig(document) || isKubeconfig(document);
}

bool addWholeDocuments(const Values& documents, const std::string& name, Evidence& evidence) {
  bool isOfUse = false;
  for (const Value& document : documents) {
    const std::string what = addLooseDocument(document, name, evidence);
    const int line = documents.size() > 1 ? Text::locate(document.span()).line : 0;
    evidence.notes.push_back({name, line, line, what.empty() ? kDocumentOfNoUse : what, !what.empty()});
    isOfUse = isOfUse || !what.empty();
  }
  return isOfUse;
}

// True if the whole file is one of these.
bool readNodeFile(const TextPtr& text, Evidence& evidence) {
  static const RE2 envName(R"((?i)(?:.*[-_.])?etcd(?:[\w.-]*\.(?:conf|env))?)");
  const std::string& bytes = text->bytes();
  const char* what = nullptr;
  if (isEtcdsUnit(bytes)) {
    evidence.units.push_back(text);
    what = "etcd's systemd unit";
  } else if (RE2::FullMatch(leafOf(text->name()), envName) && isWholeEnvFile(text)) {
    evidence.envFiles.push_back(text);
    what = "etcd's environment file";
  } else if (bytes.starts_with("-----BEGIN ") && holdsPrivateKey(bytes) && !holdsPemCertificate(bytes)) {
    what = "a private key, which is only compared with the certificate of its name";
  }
  if (what != nullptr) evidence.notes.push_back({text->name(), 0, 0, what});
  return what != nullptr;
}

// False if nothing in it was of use.
bool readText(const TextPtr& text, LogPatterns& patterns, Evidence& evidence) {
  static const RE2 yamlName(R"((?i)\.ya?ml$)");
  static const RE2 pasteMark(R"((?m)^(?: ?> |```|-----BEGIN ))");
  const std::string& name = text->name();
  // A broken YAML file has to be reported, not searched for what is left of it.
  const bool isYamlFile = RE2::PartialMatch(name, yamlName) && !RE2::PartialMatch(text->bytes(), pasteMark);
  const bool isOneStream = mayBeOneStream(text->bytes());
  Problems asDocuments;
  const Values documents = isOneStream ? readDocuments(text, asDocuments) : Values();
  if (isOneStream && (isYamlFile || (asDocuments.empty() && !documents.empty() &&
                                     std::ranges::all_of(documents, isEvidence)))) {
    evidence.problems.insert(evidence.problems.end(), asDocuments.begin(), asDocuments.end());
    return addWholeDocuments(documents, name, evidence);
  }

  const size_t problemsBefore = evidence.problems.size();
  if (addPastedText(text, originOfLooseLog(name, evidence.nodeOfFile(name)), patterns, evidence)) return true;
  if (evidence.problems.size() == problemsBefore && lowerAscii(name).ends_with(".json"))
    evidence.problems.insert(evidence.problems.end(), asDocuments.begin(), asDocuments.end());
  return false;
}

}  // namespace

void readLooseFile(const StoredFile& file, bool isGiven, LogPatterns& patterns, Evidence& evidence) {
  auto bytes = file.readBytes(evidence.problems);
  if (!bytes || readDerCertificate(file.name, *bytes, evidence)) return;
  const size_t problemsBefore = evidence.problems.size();
  const TextPtr text = decodeText(file.name, std::move(*bytes));
  const bool isNodeFile = readNodeFile(text, evidence);
  // A unit may be one piece of a paste.
  const bool isAllRead = isNodeFile && (!isEtcdsUnit(text->bytes()) || isSettingsPath(file.name));
  const bool isOfUse = isAllRead || readText(text, patterns, evidence) || isNodeFile;
  if (!isOfUse && isGiven && evidence.problems.size() == problemsBefore) {
    evidence.problems.push_back(
        {file.name, 1, 1,
         "holds no Kubernetes object, certificate, snapshot, etcdctl output, etcd setting or etcd log line"});
  }
}

}  // namespace etcdlint
