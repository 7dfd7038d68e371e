#pragma once

#include "scan/evidence_builder.h"

// The recognisers of stages 2 and 3, which know a whole file or one document by its content. The scan's
// thread calls them.
namespace etcdlint {

bool isDerFile(const TextPtr& text);
Outcome readDerCertificate(const TextPtr& text, EvidenceBuilder& builder);

bool isUnitFile(const TextPtr& text);
Outcome readUnitFile(const TextPtr& text, EvidenceBuilder& builder);

bool isEnvFile(const TextPtr& text);
Outcome readEnvFile(const TextPtr& text, EvidenceBuilder& builder);

bool isKeyFile(const TextPtr& text);
Outcome noteKeyFile(const TextPtr& text, EvidenceBuilder& builder);

using DocumentReader = Outcome(const Value& document, EvidenceBuilder& builder);

// Makes a test that needs no hint fit a row of stage 3.
template <bool (*test)(const Value&)>
bool withoutHint(const Value& document, std::string_view /*hint*/) {
  return test(document);
}

bool isEtcdctlJson(const Value& document, std::string_view hint);
DocumentReader readEtcdctlJson;

// etcdctl prints `[]` when no endpoint answers.
bool isEmptyJson(const Value& document);
DocumentReader noteEmptyJson;

DocumentReader readMasterConfig;
DocumentReader readKubeconfig;
DocumentReader readEtcdConfig;

bool holdsObjects(const Value& document);
DocumentReader readObjects;

bool isCutList(const Value& document);
DocumentReader reportCutList;

Outcome readInternalList(const Value& document, EvidenceBuilder& builder);

}  // namespace etcdlint
