#pragma once

#include "model/cluster.h"
#include "model/model_record.h"

// Reads the `status.conditions` of Kubernetes objects. A Condition belongs to its cluster's thread. The
// functions that take no cluster may be called from any thread.

namespace etcdlint {

struct Condition : ModelRecord<Condition> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return entry["type"]; }

  Value entry;
};

// Returns the condition of this type, or null if there is none, or unknown if `status` is unknown.
Value conditionIn(const Value& status, std::string_view type);
// Returns whether that condition's status is "True". Without the condition, returns an unknown that names
// `missing`.
Value isConditionTrue(const Value& status, std::string_view type, std::string_view missing);
// Returns the object's conditions as records, or an empty partial list if it has none.
Value conditionsOf(const Cluster& cluster, const Value& object, std::string_view missing);

// Returns the first 200 characters of a message, on one line.
Value briefly(const Value& message);

}  // namespace etcdlint
