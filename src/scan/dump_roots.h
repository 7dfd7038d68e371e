#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

// The top folders of the dumps that the walk has met so far. It belongs to the scan's thread.
namespace etcdlint {

class DumpRoots {
 public:
  // Returns false if the root is already known.
  bool add(const std::string& root) { return roots_.insert(root).second; }

  // Returns the part of the path below the innermost dump that holds it, or nothing.
  std::optional<std::string_view> pathBelowRoot(std::string_view path) const;

  // Returns whether the file is a dump's own. A dump's folders hold much JSON and YAML that is not evidence,
  // and so do the folders of other images in the same must-gather. A file that someone put at the top is not
  // the dump's.
  bool isPartOfDump(std::string_view path) const;

 private:
  std::set<std::string> roots_;
};

// Returns true for a folder, by its path below the root, that a must-gather fills with nothing that etcdlint
// reads.
bool isGatheredExtra(std::string_view below);

// Returns true for a text file of such a folder. An archive can deliver it before the dump's root is known.
bool isGatheredText(std::string_view path);

}  // namespace etcdlint
