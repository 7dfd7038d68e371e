#pragma once

#include <string>

#include "model/cluster.h"

// The etcd pod templates that OpenShift's operator keeps in ConfigMaps. The records belong to their Cluster's
// thread.

namespace etcdlint {

// A pod template in a ConfigMap: a numbered revision, the source of the next one, or a restore pod.
struct Revision : ModelRecord<Revision> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return origin; }

  const Value& variables() const;
  // Returns the pod that the installer would write for this node, or unknown.
  Value renderFor(std::string_view nodeName) const;

  Value origin;  // Such as "revision 13"; points at the ConfigMap's name.
  Value number;  // Null if it has none.
  Value text;
  bool isLatest = false;
  bool isInUse = false;

 private:
  LazyValue variables_;
};

// Returns the revisions in order of number, followed by the template that has no number.
Value findRevisions(const Cluster& cluster);
Value findRestoreTemplates(const Cluster& cluster);
Value findRestoreVariables(const Cluster& cluster);

// Returns the revision with this number. An absent one is unknown, because it may not have been collected.
Value revisionNumbered(const Cluster& cluster, int64_t number);

}  // namespace etcdlint
