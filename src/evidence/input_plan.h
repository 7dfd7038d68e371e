#pragma once

#include <memory>
#include <string>
#include <vector>

#include "distribution/collection.h"
#include "messages/signature.h"

namespace etcdlint {

// What the loaded rules could ask for, beyond what the model always reads.
struct InputPlan {
  std::vector<Collection> collections;
  std::vector<Signature> signatures;
};

}  // namespace etcdlint
