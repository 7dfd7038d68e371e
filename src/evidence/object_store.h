#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "distribution/collection.h"
#include "evidence/layout.h"
#include "evidence/stored_file.h"

namespace etcdlint {

// An object saved without a namespace is taken to be one of etcd's own.
bool belongsTo(const Value& object, const Collection& collection);

// Keys are sorted, so a list that was cut between two lines parses but has lost its `kind`.
Problem cutListProblem(const Value& list);

// The input's Kubernetes objects. A dump's file is parsed when its objects are first asked for.
class ObjectStore {
 public:
  explicit ObjectStore(Problems& problems) : problems_(problems) {}

  void addFile(Place place, StoredFile file);
  // Objects from a file outside a dump's layout. False if the document holds none.
  bool addDocument(const Value& document);

  // Says that the dump at `root` is a whole must-gather, whose folders list every object of their kind.
  void trustFolders(const std::string& root) { wholeRoots_.insert(root); }
  // Says that some files were out of reach, so that no folder lists everything.
  void distrustFolders() { hasLostFiles_ = true; }

  // One copy of each object, the one with the highest resourceVersion, by namespace and name. The list
  // is complete only where a file or a must-gather's folder vouches for that.
  const Value& list(const Collection& collection);
  // The object; else null if the list is complete, and unknown if it is not.
  Value find(const Collection& collection, std::string_view name);
  // Every copy of every object.
  Values copies(const Collection& collection);

  // These act on every copy of the object. Lists that were handed out before stay valid, and unchanged.
  void remove(const Value& object);
  void put(const Value& object);

 private:
  struct ObjectFile {
    Place place;
    StoredFile file;
    bool isParsed = false;
    bool isWhole = false;
    Values objects;
    Span span;
    Values listedPrefixes;
  };

  void parse(ObjectFile& file, const Collection& collection);
  std::vector<const ObjectFile*> filesOf(const Collection& collection);
  std::optional<Span> completeListing(const Collection& collection);

  Problems& problems_;
  std::vector<ObjectFile> files_;
  Values looseObjects_;
  Values typedLists_;
  std::set<std::string> wholeRoots_;
  bool hasLostFiles_ = false;
  std::map<std::string, Value> lists_;
  std::deque<std::map<std::string, Value>> outdatedLists_;
};

}  // namespace etcdlint
