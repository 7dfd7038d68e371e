#pragma once

#include <set>
#include <string>
#include <vector>

#include "evidence/layout.h"
#include "evidence/stored_file.h"

// The Kubernetes objects that the scan found, most of them in files that are not parsed yet. An ObjectStore
// reads them. They do not change after the scan, so any thread may read them.
namespace etcdlint {

struct ObjectFiles {
  struct File {
    Place place;
    StoredFile content;
    std::optional<Time> moment = {};  // When its dump was taken.
  };

  // Adds the objects in a document from outside a dump's layout.
  void addDocument(const Value& document);

  std::vector<File> files;
  Values looseObjects;
  Values looseLists;
  std::set<std::string> wholeRoots;  // Complete must-gathers, whose folders list every object of their kind.
  bool hasLostFiles = false;         // Some files could not be reached, so no folder is known to be complete.
};

// Returns the problem of a list without `kind`. Keys are sorted, so a list that is cut off between two lines
// still parses, but has lost that key.
Problem cutListProblem(const Value& list);

}  // namespace etcdlint
