#pragma once

#include <memory>
#include <string>
#include <vector>

#include "distribution/collection.h"
#include "messages/signature.h"

// An InputPlan lists the objects and log signatures that the loaded rules need, in addition to what the model
// always reads. It is plain data, so any thread may read it.
namespace etcdlint {

// The scan and the live collector use this to decide what to read.
struct InputPlan {
  std::vector<Collection> collections;
  std::vector<Signature> signatures;
};

}  // namespace etcdlint
