#pragma once

#include <set>
#include <string>
#include <vector>

#include "distribution/collection.h"
#include "read/log/pattern_set.h"

// Patterns to count in logs.
namespace etcdlint {

// Patterns that a rule, or the model, wants counted in the logs of some containers.
struct Signature {
  std::string id;
  std::string ns;  // Empty for the namespaces that etcd and its operator run in.
  std::vector<std::string> containers;
  std::vector<Pattern> patterns;

  bool coversNamespace(std::string_view name) const {
    return ns.empty() ? name == kEtcdNamespace || name == "openshift-etcd-operator" || name == "kube-system"
                      : name == ns;
  }
};

// Returns the names of the groups that the signature can capture.
std::set<std::string> groupNamesOf(const Signature& signature);

}  // namespace etcdlint
