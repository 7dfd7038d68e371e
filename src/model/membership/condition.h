#pragma once

#include "model/cluster.h"
#include "model/model_record.h"

namespace etcdlint {

struct Condition : ModelRecord<Condition> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return entry["type"]; }

  Value entry;
};

// The entry of this type in `status.conditions`; null if there is none, and unknown if `status` is.
Value conditionIn(const Value& status, std::string_view type);
// Whether that entry's status is "True", pointing at it; unknown for want of `missing` without the entry.
Value isConditionTrue(const Value& status, std::string_view type, std::string_view missing);
// The object's conditions as records; an empty partial list if it has none.
Value conditionsOf(const Cluster& cluster, const Value& object, std::string_view missing);

// The start of a message that may run to pages, on one line.
Value briefly(const Value& message);

}  // namespace etcdlint
