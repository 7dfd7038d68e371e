#pragma once

#include <string>

#include "model/cluster.h"

namespace etcdlint {

// A pod template in a ConfigMap: a numbered revision, the source of the next one, or a restore pod.
struct Revision : ModelRecord<Revision> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return origin; }

  const Value& variables() const;
  // The pod that the installer would write for this node, or unknown.
  Value renderFor(std::string_view nodeName) const;

  Value origin;  // Such as "revision 13"; points at the ConfigMap's name.
  Value number;  // Null if it has none.
  Value text;
  bool isLatest = false;
  bool isInUse = false;

 private:
  LazyValue variables_;
};

// In order of number, the unnumbered template last.
Value findRevisions(const Cluster& cluster);
Value findRestoreTemplates(const Cluster& cluster);
Value findRestoreVariables(const Cluster& cluster);

// The revision, or unknown: one that is named but not there may just not have been collected.
Value revisionNumbered(const Cluster& cluster, int64_t number);

}  // namespace etcdlint
