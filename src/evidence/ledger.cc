#include "evidence/ledger.h"

#include <algorithm>
#include <iterator>
#include <set>

namespace etcdlint {

void Ledger::close() {
  std::set<std::string_view> files;
  for (const Problem& problem : problems_) {
    if (!problem.file.empty() && files.insert(problem.file).second)
      record({problem.file, 0, 0, Use::Unreadable});
  }
}

std::vector<LedgerEntry> Ledger::entriesWith(Use use) const {
  std::vector<LedgerEntry> found;
  std::ranges::copy_if(entries_, std::back_inserter(found),
                       [use](const LedgerEntry& entry) { return entry.use == use; });
  return found;
}

bool Ledger::accountsFor(std::string_view name) const {
  while (name.ends_with('/')) name.remove_suffix(1);
  const auto isBelow = [name](std::string_view file) {
    return file.starts_with(name) &&
           (file.size() == name.size() || file[name.size()] == '/' || file[name.size()] == '!');
  };
  return std::ranges::any_of(problems_, isBelow, &Problem::file) ||
         std::ranges::any_of(entries_, [&](const LedgerEntry& entry) {
           return entry.use == Use::Used && isBelow(entry.file);
         });
}

int Ledger::countUnusedLines() const {
  int lines = 0;
  for (const LedgerEntry& entry : entries_) {
    if (entry.use != Use::Used && entry.firstLine > 0) lines += entry.lastLine - entry.firstLine + 1;
  }
  return lines;
}

}  // namespace etcdlint
