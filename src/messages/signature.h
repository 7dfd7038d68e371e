#pragma once

#include <set>
#include <string>
#include <vector>

#include "distribution/collection.h"
#include "messages/message.h"
#include "read/log/pattern_set.h"

// A signature is what a rule or the model wants counted in the logs of some containers: messages of the
// catalogue, or a rule's own patterns. Threads may share one.
namespace etcdlint {

struct Signature {
  // Signatures with the same id are equal. For one message in its usual containers, it is the message's id.
  std::string id;
  std::string ns;  // Empty for the namespaces that etcd and its operator run in.
  std::vector<std::string> containers;
  std::vector<Pattern> patterns;
  std::vector<const Message*> messages = {};

  bool coversNamespace(std::string_view name) const {
    return ns.empty() ? name == kEtcdNamespace || name == "openshift-etcd-operator" || name == "kube-system"
                      : name == ns;
  }
};

// Returns the signature that counts these messages together, in the containers that print the first.
Signature signatureOfMessages(std::vector<const Message*> messages);

// Returns the signature in the form that a PatternSet takes.
SignatureForms formsOfSignature(const Signature& signature);

// Returns the names of the groups that the signature can capture.
std::set<std::string> groupNamesOf(const Signature& signature);

}  // namespace etcdlint
