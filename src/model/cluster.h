#pragma once

#include <map>
#include <memory>
#include <vector>

#include "distribution/collection.h"
#include "etcdlint/limits.h"
#include "model/model_record.h"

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

  // Returns the result of `find`, which runs at most once for this cluster. Get every list this way: a second
  // call of `find` would make new records, which compare unequal to the first ones.
  using Finder = Value (*)(const Cluster&);
  const Value& memo(Finder find) const;

  const Limits& limits() const;

 private:
  Evidence& evidence_;
  mutable std::vector<std::unique_ptr<Record>> records_;
  mutable std::map<Finder, Value> memos_;
};

// Returns a record of class R for each Kubernetes object in the list.
template <typename R>
Value recordsOfObjects(const Cluster& cluster, const Value& objects) {
  Values records;
  for (const Value& object : objects.items()) {
    auto& record = cluster.add<R>();
    record.object = object;
    records.push_back(record.self());
  }
  return Value::list(std::move(records), objects.missing()).at(objects.span());
}

// Every record type that an expression can meet, in the order of the reference page.
const Schema& modelSchema();

}  // namespace etcdlint
