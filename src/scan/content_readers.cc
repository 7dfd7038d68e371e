#include "scan/content_readers.h"

#include <re2/re2.h>

#include "read/document/internal_objects.h"
#include "read/document/objects.h"
#include "read/settings/file_kinds.h"
#include "source/path.h"
#include "value/compare.h"

namespace etcdlint {

bool isDerFile(const TextPtr& text) { return text->bytes().starts_with("\x30\x82"); }

Outcome readDerCertificate(const TextPtr& text, EvidenceBuilder& builder) {
  const std::string& name = text->name();
  const auto certificate = X509Certificate::parse(text->bytes());
  if (!certificate) {
    builder.problems().push_back({name, 1, 1, "is DER, but not a whole X.509 certificate"});
    return {Use::Unreadable};
  }
  builder.evidence.add(CertificateFile{name, {{certificate, spanOf(Text::binaryFile(name), 0, 0)}}});
  return {Use::Used, "a DER certificate"};
}

bool isUnitFile(const TextPtr& text) { return isEtcdsUnit(text->bytes()); }

Outcome readUnitFile(const TextPtr& text, EvidenceBuilder& builder) {
  builder.evidence.add(LooseUnit{text});
  return {Use::Used, "etcd's systemd unit"};
}

bool isEnvFile(const TextPtr& text) {
  static const RE2 name(R"((?i)(?:.*[-_.])?etcd(?:[\w.-]*\.(?:conf|env))?)");
  return RE2::FullMatch(leafOf(text->name()), name) && isWholeEnvFile(text);
}

Outcome readEnvFile(const TextPtr& text, EvidenceBuilder& builder) {
  builder.evidence.add(LooseEnvFile{text});
  return {Use::Used, "etcd's environment file"};
}

bool isKeyFile(const TextPtr& text) {
  const std::string& bytes = text->bytes();
  return bytes.starts_with("-----BEGIN ") && holdsPrivateKey(bytes) && !holdsPemCertificate(bytes);
}

Outcome noteKeyFile(const TextPtr& /*text*/, EvidenceBuilder& /*builder*/) {
  return {Use::Used, "a private key, which is only compared with the certificate of its name"};
}

// `alarm list` prints `{}` when there is no alarm.
bool isEtcdctlJson(const Value& document, std::string_view hint) {
  return etcdctlCommandOf(document) ||
         (isSame(document, Value::map({})) && contains(lowerAscii(hint), "alarm"));
}

Outcome readEtcdctlJson(const Value& document, EvidenceBuilder& builder) {
  const EtcdctlCommand command = etcdctlCommandOf(document).value_or(EtcdctlCommand::AlarmList);
  builder.evidence.etcdctl[command].addDocument(command, document, builder.problems());
  return {Use::Used, describeOutput(command, "as JSON")};
}

bool isEmptyJson(const Value& document) {
  return isSame(document, Value::map({})) || isSame(document, Value::list({}));
}

Outcome noteEmptyJson(const Value& /*document*/, EvidenceBuilder& /*builder*/) {
  return {Use::Used, "an empty JSON document"};
}

Outcome readMasterConfig(const Value& document, EvidenceBuilder& builder) {
  builder.evidence.add(LooseMasterConfig{document});
  return {Use::Used, "an OpenShift 3 master's configuration"};
}

Outcome readKubeconfig(const Value& document, EvidenceBuilder& builder) {
  builder.evidence.add(LooseKubeconfig{document});
  return {Use::Used, "a kubeconfig"};
}

Outcome readEtcdConfig(const Value& document, EvidenceBuilder& builder) {
  builder.evidence.add(LooseEtcdConfig{document});
  return {Use::Used, "etcd's configuration file"};
}

bool holdsObjects(const Value& document) { return isObjectList(document) || !objectsIn(document).empty(); }

Outcome readObjects(const Value& document, EvidenceBuilder& builder) {
  builder.evidence.objects.addDocument(document);
  return {Use::Used, isObjectList(document) ? "a list of Kubernetes objects"
                                            : document["kind"].str() + " " + nameOf(document)};
}

bool isCutList(const Value& document) {
  return document["apiVersion"].isString() && document["items"].is(Kind::List);
}

Outcome reportCutList(const Value& document, EvidenceBuilder& builder) {
  builder.problems().push_back(cutListProblem(document));
  return {Use::Used, "a list that is cut off"};
}

Outcome readInternalList(const Value& document, EvidenceBuilder& builder) {
  return readObjects(listOfInternal(document), builder);
}

}  // namespace etcdlint
