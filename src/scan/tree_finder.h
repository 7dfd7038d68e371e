#pragma once

#include <set>
#include <string>
#include <vector>

#include "evidence/node_tree.h"
#include "source/source.h"
#include "value/text.h"

// Finds the node trees in one input path during the walk. A TreeFinder writes to the ClusterState that is
// being built, so it belongs to the thread that scans.
namespace etcdlint {

struct ClusterState;

// Finds the node trees in one input path. For a source that is not on disk, such as an archive, it also fills
// the file index.
class TreeFinder {
 public:
  // `top` is the path below which the input's files are.
  TreeFinder(std::string top, bool isOnDisk, std::string givenNode, ClusterState& state);

  // Checks whether a folder on disk is a node tree. Call it before the folder's files are visited.
  void enterFolder(const std::string& path);
  // Records a file of a source that is not on disk. It may peek at the file's first bytes.
  void addFile(PeekedFile& file);
  void addOtherEntry(const std::string& path);
  // Finds the trees of an archive. Call it after the last file.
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
