#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/collection.h"
#include "read/pattern_set.h"

namespace etcdlint {

// Patterns that a rule, or the model, wants counted in the logs of some containers.
struct Signature {
  std::string id;
  std::string space;  // Empty for the namespaces that etcd and its operator run in.
  std::vector<std::string> containers;
  std::vector<Pattern> patterns;

  bool coversNamespace(std::string_view name) const {
    return space.empty()
               ? name == kEtcdNamespace || name == "openshift-etcd-operator" || name == "kube-system"
               : name == space;
  }
};

// What the loaded rules could ask for, beyond what the model always reads.
struct Needs {
  std::vector<Collection> collections;
  std::vector<Signature> signatures;
};

}  // namespace etcdlint
