#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "scan/dump_roots.h"
#include "scan/evidence_builder.h"
#include "scan/tree_finder.h"

// Stage 1 of the scan. The walker decides which folders to enter, and offers each file to the recognisers. It
// belongs to the scan's thread.
namespace etcdlint {

class Walker : public Visitor {
 public:
  Walker(EvidenceBuilder& builder, Allowance& ofPath, std::function<void(const std::string&)> onFile)
      : Visitor(ofPath), builder_(builder), onFile_(std::move(onFile)) {}

  // Call these around the walk of each input path. `top` is the `path` below which its files lie.
  void startPath(const std::string& top, bool isOnDisk, const std::string& node);
  // Returns the archives in the path that are part of the input, and not of a dump or a node.
  ArchivesByPath finishPath();

  // Reads the loose files, once every dump's root is known.
  void finish();

  bool wantsFolder(std::string_view path) override;
  void visit(SourceFile& file) override;
  void visitFolder(const std::string& path) override;
  void visitLink(const std::string& path, const std::string& target) override;
  void visitSpecialFile(const std::string& name, const std::string& path, SpecialFile special) override;

 private:
  bool mayHoldEvidence(std::string_view folder);
  std::optional<Outcome> recognise(FoundFile& found);
  void noteRoot(const Place& place, const SourceFile& file);
  void record(const std::string& name, Outcome outcome);

  // Drops the files from `first` on that pass the test, unless the user named them, and records them with
  // `use`.
  template <typename File, typename Test>
  void dropFrom(std::vector<File>& files, size_t first, Use use, Test isDropped);

  EvidenceBuilder& builder_;
  std::function<void(const std::string&)> onFile_;
  DumpRoots roots_;

  // These belong to the input path that is being walked.
  std::optional<TreeFinder> trees_;
  std::map<std::string, LedgerEntry> specialFilesByPath_;
  std::optional<Time> earlierTimestamp_;
  size_t firstSnapshot_ = 0;
  size_t firstArchive_ = 0;
};

}  // namespace etcdlint
