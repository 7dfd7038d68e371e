#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "distribution/collection.h"
#include "evidence/assumptions.h"
#include "evidence/object_files.h"

// One run's view of the input's Kubernetes objects, with the changes that the steps of `admit` have made. It
// belongs to one Overlay and its thread. The parsed files behind it are shared and never change.
namespace etcdlint {

// Returns whether the object is in the collection. An object without a namespace is taken to be in etcd's.
bool belongsTo(const Value& object, const Collection& collection);

class ObjectStore {
 public:
  // All three must outlive the store.
  ObjectStore(const ObjectFiles& found, const Assumptions& assumed, Problems& problems);

  // Returns the copy of each object with the highest resourceVersion, sorted by namespace and name. The list
  // is complete only if a file or a must-gather's folder proves that.
  const Value& list(const Collection& collection);

  // Returns the object. If there is none, returns null for a complete list and unknown for a partial one.
  Value find(const Collection& collection, std::string_view name);

  // Returns every copy of every object.
  Values copies(const Collection& collection);

  // These two act on every copy of the object. Lists that were returned before stay valid and unchanged.
  void remove(const Value& object);
  void put(const Value& object);

 private:
  struct ObjectFile {
    const Place& place;
    const StoredFile& file;
    std::optional<Time> moment;
    bool isParsed = false;
    bool isWhole = false;
    Values objects = {};
    Span span = {};
    Values listedPrefixes = {};
  };

  std::pair<std::string, std::string> identityOf(const Value& object) const;
  void parse(ObjectFile& file, const Collection& collection);
  std::vector<const ObjectFile*> filesOf(const Collection& collection);
  std::vector<const ObjectFile*> currentFilesOf(const Collection& collection);
  Values copiesIn(const std::vector<const ObjectFile*>& files, const Collection& collection) const;
  std::optional<Span> completeListing(const Collection& collection);

  const ObjectFiles& found_;
  const Assumptions& assumed_;
  Problems& problems_;
  std::vector<ObjectFile> files_;
  Values looseObjects_;
  std::map<std::string, Value> lists_;
  std::deque<std::map<std::string, Value>> outdatedLists_;
};

}  // namespace etcdlint
