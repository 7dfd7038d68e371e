#pragma once

#include <map>
#include <memory>
#include <vector>

#include "distribution/collection.h"
#include "etcdlint/limits.h"
#include "model/model_record.h"

// The Cluster is the root of the model. It joins the evidence that an Overlay shows into records, such as
// nodes and members, and it owns those records. Each is built when something first asks for it.
//
// A cluster and its records belong to one thread, and a Value that holds a record must not outlive the
// cluster. After a step has changed the overlay, make a new cluster.
namespace etcdlint {

class Evidence;
class InputFiles;
class Overlay;
struct Assumptions;

class Cluster : public Record {
 public:
  // The overlay must outlive the cluster.
  explicit Cluster(const Overlay& overlay) : overlay_(overlay) {}

  static const RecordType& recordType();
  const RecordType& type() const override { return recordType(); }
  Value label() const override { return Value::string("cluster"); }

  const Overlay& overlay() const { return overlay_; }

  // These are short for parts of the overlay and of its state.
  const Evidence& evidence() const;
  const InputFiles& files() const;
  const Assumptions& assumed() const;
  const Limits& limits() const;
  Problems& problems() const;
  const Value& objects(const Collection& collection) const;
  Value object(const Collection& collection, std::string_view name) const;

  // Makes a record that lives as long as the cluster.
  template <typename R>
  R& add() const {
    records_.push_back(std::make_unique<R>(*this));
    return static_cast<R&>(*records_.back());
  }

  // Returns the result of `find`, which runs at most once for this cluster. Get every list this way: a second
  // call of `find` would make new records, which compare unequal to the first ones.
  using Finder = Value (*)(const Cluster&);
  const Value& memo(Finder find) const;

 protected:
  Value replaceWrongType(const Value& wrong, std::string_view expected) const override {
    return reportWrongType(*this, wrong, expected);
  }

 private:
  const Overlay& overlay_;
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

// Returns every record type that an expression can meet, in the order of the reference page.
const Schema& modelSchema();

}  // namespace etcdlint
