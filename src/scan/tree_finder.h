#pragma once

#include <set>
#include <string>
#include <vector>

#include "evidence/node_tree.h"
#include "source/source.h"
#include "value/text.h"

namespace etcdlint {

struct ClusterState;

// Finds the node trees in one input path as it is walked, and fills the index of a source that is not on
// disk.
class TreeFinder {
 public:
  // `top` is the `path` below which the input's files lie.
  TreeFinder(std::string top, bool isOnDisk, std::string givenNode, ClusterState& state);

  // For a folder on disk, before its files.
  void enterFolder(const std::string& path);
  // For a file of any other source. It may look at the file's first bytes.
  void addFile(PeekedFile& file);
  void addOtherEntry(const std::string& path);
  // An archive's trees are known only after this.
  void finish();

  // See NodeTree::isOnDemand.
  bool isOnDemand(std::string_view path, bool isFolder) const;

 private:
  TextPtr textAt(const std::string& path) const;
  void addTree(const NodeTree& tree);
  void consider(const std::string& folder);
  bool shows(const std::string& path) const;
  std::optional<NodeTree> wholeSystemAt(const std::string& folder) const;
  std::optional<NodeTree> homeOfDistributionAt(const std::string& folder) const;
  std::optional<NodeTree> partOfSystemAt(const std::string& folder) const;
  bool holdsOneNodesPods(const std::string& folder) const;

  std::string top_;
  bool isOnDisk_;
  std::string givenNode_;
  ClusterState& state_;
  std::set<std::string> candidates_;
  std::vector<NodeTree> trees_;
};

}  // namespace etcdlint
