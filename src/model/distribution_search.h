#pragma once

#include "distribution/distribution.h"
#include "model/cluster.h"

// Detection of the cluster's distribution from the markers in data/distributions/, and the records through
// which rules see it. Call these on the Cluster's thread.
namespace etcdlint {

struct NodeFiles;

struct DistributionRecord : ModelRecord<DistributionRecord> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return Value::string(data->title); }

  const Distribution* data = nullptr;
};

struct Advice : ModelRecord<Advice> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return Value::string("advice"); }
};

// Returns the record of the first distribution that has a marker in the input, or unknown.
Value findDistribution(const Cluster& cluster);

// Returns the same as data. Its `isKnown()` is false if the input has no marker.
const Distribution& distributionOf(const Cluster& cluster);

// Returns the first distribution that has a marker among this node's own files. It does not ask the cluster
// for its nodes, so it may be called while they are being found.
const Distribution& distributionOn(const NodeFiles& files);

}  // namespace etcdlint
