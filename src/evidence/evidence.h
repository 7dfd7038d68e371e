#pragma once

#include <map>
#include <memory>
#include <optional>
#include <typeindex>
#include <vector>

#include "evidence/backup_files.h"
#include "evidence/etcdctl_outputs.h"
#include "evidence/input_plan.h"
#include "evidence/items.h"
#include "evidence/moments.h"
#include "evidence/node_tree.h"
#include "evidence/object_files.h"

// Evidence is what the scan found in the input, sorted by kind but not yet joined. Only the scan writes it.
// After that it is part of a ClusterState, and any thread may read it.
namespace etcdlint {

class Evidence {
 public:
  // Any type can be a kind of evidence, so a new kind needs no member here.
  template <typename Item>
  void add(Item item) {
    std::shared_ptr<void>& list = itemsByType_[typeid(Item)];
    if (!list) list = std::make_shared<std::vector<Item>>();
    static_cast<std::vector<Item>*>(list.get())->push_back(std::move(item));
  }

  // Returns the items of this type, in the order in which they were found.
  template <typename Item>
  const std::vector<Item>& all() const {
    static const std::vector<Item> none;
    const auto found = itemsByType_.find(typeid(Item));
    return found == itemsByType_.end() ? none : *static_cast<const std::vector<Item>*>(found->second.get());
  }

  ObjectFiles objects;
  std::map<EtcdctlCommand, EtcdctlOutputs> etcdctl;
  std::vector<ScannedLog> logs;
  // `admit` can change these two, so the model reads the Overlay's copies.
  std::vector<NodeTree> trees;
  BackupFiles backups;

  Moments moments;
  std::optional<Time> timestamp;        // The latest time in any dump's `timestamp` file.
  std::optional<Time> oldestTimestamp;  // The same for the path whose latest time is the oldest.
  bool isDump = false;                  // Some input was a folder or an archive, and not a bare file.

 private:
  std::map<std::type_index, std::shared_ptr<void>> itemsByType_;
};

}  // namespace etcdlint
