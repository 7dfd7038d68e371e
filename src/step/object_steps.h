#pragma once

#include "step/simulation.h"

// Simulates applying and deleting Kubernetes objects. Call these functions on the thread that owns the
// Simulation.
namespace etcdlint {

// Applies the objects in these documents, or the request in an AdmissionReview. `givenNode` may be null.
void applyDocuments(Simulation& simulation, const Values& documents, const Value& givenNode);
void deleteObject(Simulation& simulation);

bool isAdmissionReview(const Value& document);

}  // namespace etcdlint
