#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "evidence/assumptions.h"
#include "evidence/cluster_state.h"
#include "evidence/object_store.h"

// An Overlay is one run's view of a shared ClusterState. It holds the changes that the steps of `admit` make,
// and the problems that this run meets as it reads. The state itself stays as it was, so no request can
// affect another.
//
// An overlay belongs to one thread. The model sees it as const, and only a step changes it.
namespace etcdlint {

class Overlay {
 public:
  explicit Overlay(SharedState state);
  Overlay(const Overlay&) = delete;
  Overlay& operator=(const Overlay&) = delete;
  ~Overlay() = default;

  const ClusterState& state() const { return *state_; }

  // Returns the scan's problems, followed by those of this run. Reading adds to them, so they are never
  // const.
  Problems& problems() const { return problems_; }

  // ObjectStore describes these.
  const Value& listObjects(const Collection& collection) const { return objects_.list(collection); }
  Value findObject(const Collection& collection, std::string_view name) const {
    return objects_.find(collection, name);
  }
  Values copiesOfObjects(const Collection& collection) const { return objects_.copies(collection); }
  void putObject(const Value& object) { objects_.put(object); }
  void removeObject(const Value& object) { objects_.remove(object); }

  // Returns a list of items for each output of the command.
  const Values& etcdctl(EtcdctlCommand command) const;

  // InputFiles describes these two.
  TextPtr textAt(const std::string& path) const;
  const std::vector<std::string>& namesIn(const std::string& path) const;

  // Returns the file of this name in the folder of the file that holds `span`, or null.
  TextPtr textBeside(const Span& span, std::string_view leaf) const;

  // Returns the PEM certificates in a file that should hold some. There are none if the text is null or was
  // scrubbed. A damaged file adds a problem.
  std::vector<LocatedCertificate> certificatesIn(const TextPtr& text) const;

  // From now on, `textAt` returns each file as this function changes it.
  void editTexts(std::function<TextPtr(const TextPtr&)> edit);

  Assumptions assumed;
  std::vector<NodeTree> trees;
  BackupFiles backups;

 private:
  SharedState state_;
  std::vector<std::function<TextPtr(const TextPtr&)>> textEdits_;
  mutable Problems problems_;
  mutable ObjectStore objects_;
  mutable std::map<EtcdctlCommand, Values> etcdctl_;
  mutable std::map<std::string, TextPtr> texts_;
};

}  // namespace etcdlint
