#pragma once

#include "step/stage.h"

namespace etcdlint {

// The objects in these documents, or the request in an AdmissionReview. `givenNode` may be null.
void applyDocuments(Stage& stage, const Values& documents, const Value& givenNode);
void deleteObject(Stage& stage);

bool isAdmissionReview(const Value& document);

}  // namespace etcdlint
