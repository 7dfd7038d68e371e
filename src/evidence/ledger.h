#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "etcdlint/problem.h"

// The ledger accounts for the input. It has an entry for each file and pasted piece that the scan looked at,
// and for each folder that it did not enter. `show inputs`, the scan's problems, its notices and its refusal
// all come from here. Only the scan writes it; after that, any thread may read it.
namespace etcdlint {

enum class Use : uint8_t {
  Used,
  NotRelevant,
  Unreadable,
  // These two may hold evidence, but were not read.
  UnopenedArchive,
  SpecialFile,
};

struct LedgerEntry {
  std::string file;
  int firstLine = 0;  // 0 for a whole file or folder.
  int lastLine = 0;
  Use use = Use::Used;
  std::string what = {};  // What it is, for people. `show inputs` leaves out an entry without it.
};

class Ledger {
 public:
  void record(LedgerEntry entry) { entries_.push_back(std::move(entry)); }

  // Records that a path is past a limit, so that nothing may be judged.
  void refuse(Problem reason) { refusal_ = std::move(reason); }

  // Readers report here what they cannot read.
  Problems& problems() { return problems_; }

  // Ends the scan. Each file that has a problem gets an entry that says so.
  void close();

  const std::vector<LedgerEntry>& entries() const { return entries_; }
  std::vector<LedgerEntry> entriesWith(Use use) const;
  const Problems& problems() const { return problems_; }
  const std::optional<Problem>& refusal() const { return refusal_; }

  // Returns true if the file, or anything in the folder or archive with this name, was used or has a problem.
  bool accountsFor(std::string_view name) const;
  // Returns the number of pasted lines that no recogniser used.
  int countUnusedLines() const;

 private:
  std::vector<LedgerEntry> entries_;
  Problems problems_;
  std::optional<Problem> refusal_;
};

}  // namespace etcdlint
