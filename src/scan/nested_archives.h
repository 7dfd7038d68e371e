#pragma once

#include <functional>
#include <set>
#include <string>

#include "source/source.h"

// An archive inside a ticket's folder or zip is part of the input. One inside a dump is an older moment of
// the cluster. Which it is shows only when the whole path has been walked, so these archives are opened in a
// second walk, on the scan's thread.
namespace etcdlint {

// Visits only the files with the given paths, and passes each to `open`.
class NestedArchiveFinder : public Visitor {
 public:
  NestedArchiveFinder(std::set<std::string> paths, Allowance& ofPath, std::function<void(SourceFile&)> open)
      : Visitor(ofPath), paths_(std::move(paths)), open_(std::move(open)) {}

  bool wantsFolder(std::string_view path) override {
    const std::string prefix = std::string(path) + "/";
    const auto next = paths_.lower_bound(prefix);
    return next != paths_.end() && next->starts_with(prefix);
  }

  void visit(SourceFile& file) override {
    if (paths_.erase(file.path) > 0) open_(file);
  }

 private:
  std::set<std::string> paths_;
  std::function<void(SourceFile&)> open_;
};

}  // namespace etcdlint
