#pragma once

#include <memory>
#include <vector>

#include "model/collection.h"
#include "model/part.h"

namespace etcdlint {

class Evidence;

// The root of the model and the owner of its records. Each part is built when a rule first asks for it.
class Cluster : public Record {
 public:
  // `evidence` must outlive the cluster.
  explicit Cluster(Evidence& evidence) : evidence_(evidence) {}

  static const RecordType& recordType();
  const RecordType& type() const override { return recordType(); }
  Value label() const override { return Value::string("cluster"); }

  Evidence& evidence() const { return evidence_; }
  // See ObjectStore.
  const Value& objects(const Collection& collection) const;
  Value object(const Collection& collection, std::string_view name) const;

  template <typename R>
  R& add() const {
    records_.push_back(std::make_unique<R>(*this));
    return static_cast<R&>(*records_.back());
  }

  const Value& nodes() const;
  const Value& members() const;
  const Value& statuses() const;
  const Value& probes() const;
  const Value& logs() const;
  const Value& events() const;
  const Value& revisions() const;
  const Value& etcdPods() const;
  const Value& podInstances() const;
  const Value& instances() const;
  const Value& restoreTemplates() const;
  const Value& restoreVariables() const;
  const Value& endpointConfigMap() const;
  const Value& endpointLists() const;
  const Value& apiServers() const;
  const Value& etcdCertificates() const;
  const Value& certificates() const;
  const Value& bundles() const;
  const Value& nodeFiles() const;
  const Value& snapshots() const;
  const Value& masters() const;

 private:
  Evidence& evidence_;
  mutable std::vector<std::unique_ptr<Record>> records_;
  LazyValue nodes_, members_, revisions_, etcdPods_, podInstances_, instances_, restoreTemplates_,
      restoreVariables_;
  LazyValue statuses_, probes_, logs_, events_, nodeFiles_, snapshots_, masters_;
  LazyValue endpointConfigMap_, endpointLists_, apiServers_, etcdCertificates_, certificates_, bundles_;
};

// Every record type that an expression can meet, in the order of the reference page.
const Schema& modelSchema();

}  // namespace etcdlint
