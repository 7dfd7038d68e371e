#include "model/loose_files.h"

#include <re2/re2.h>

#include "read/decode.h"
#include "read/documents.h"
#include "value/compare.h"
#include "value/strings.h"

namespace etcdlint {
namespace {

// A PEM file's BEGIN starts its line; inside YAML or JSON it is indented or quoted.
bool isPemFile(std::string_view text) {
  return text.starts_with("-----BEGIN ") || contains(text, "\n-----BEGIN ");
}

bool readCertificates(const TextPtr& text, Evidence& evidence) {
  try {
    std::vector<LocatedCertificate> certificates = evidence.certificateReader.readPem(text);
    if (certificates.empty()) return false;
    evidence.certificateFiles.push_back({text->name(), std::move(certificates)});
  } catch (const SyntaxError& error) {
    evidence.problems.push_back(problemAt(error));
  }
  return true;
}

bool readDerCertificate(const std::string& name, std::string_view bytes, Evidence& evidence) {
  if (!bytes.starts_with("\x30\x82")) return false;
  if (const auto certificate = X509Certificate::parse(bytes)) {
    evidence.certificateFiles.push_back({name, {{certificate, spanOf(Text::binaryFile(name), 0, 0)}}});
  } else {
    evidence.problems.push_back({name, 1, 1, "is DER, but not a whole X.509 certificate"});
  }
  return true;
}

bool readStructured(const TextPtr& text, Evidence& evidence) {
  const size_t problemsBefore = evidence.problems.size();
  bool isOfUse = false;
  for (const Value& document : readDocuments(text, evidence.problems)) {
    if (const auto command = etcdctlCommandOf(document)) {
      evidence.addEtcdctlDocument(*command, document);
      isOfUse = true;
    } else if (evidence.objects.addDocument(document) || isSame(document, Value::map({}))) {
      // `etcdctl alarm list` prints {} when there is no alarm, but nothing shows that it is that.
      isOfUse = true;
    } else if (document["apiVersion"].isString() && document["items"].is(Kind::List)) {
      evidence.problems.push_back(cutListProblem(document));
    }
  }
  return isOfUse || evidence.problems.size() > problemsBefore;
}

}  // namespace

bool mayHoldEvidence(std::string_view path) {
  static const RE2 pattern(R"((?i)\.(?:ya?ml|json|crt|cert?|pem|der)$)");
  return RE2::PartialMatch(path.substr(path.rfind('/') + 1), pattern);
}

void readLooseFile(const StoredFile& file, bool isGiven, Evidence& evidence) {
  auto bytes = file.readBytes(evidence.problems);
  if (!bytes || readDerCertificate(file.name, *bytes, evidence)) return;
  const TextPtr text = decodeText(file.name, std::move(*bytes));
  const bool isOfUse =
      isPemFile(text->bytes()) ? readCertificates(text, evidence) : readStructured(text, evidence);
  if (!isOfUse && isGiven) {
    evidence.problems.push_back(
        {file.name, 1, 1,
         "holds no Kubernetes object, certificate or etcdctl JSON output (etcdctl needs -w json)"});
  }
}

}  // namespace etcdlint
