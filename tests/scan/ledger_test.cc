#include <map>

#include "ruletest/test_input.h"
#include "scan/gather.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

// Returns "FILE[:FIRST-LAST] USE" for each entry.
Strings entriesOf(const Ledger& ledger) {
  const std::map<Use, std::string> names = {{Use::Used, "used"},
                                            {Use::NotRelevant, "not relevant"},
                                            {Use::Unreadable, "unreadable"},
                                            {Use::UnopenedArchive, "archive"},
                                            {Use::SpecialFile, "special"}};
  Strings entries;
  for (const LedgerEntry& entry : ledger.entries()) {
    const std::string lines = ":" + std::to_string(entry.firstLine) + "-" + std::to_string(entry.lastLine);
    entries.push_back(entry.file + (entry.firstLine > 0 ? lines : "") + " " + names.at(entry.use));
  }
  std::ranges::sort(entries);
  return entries;
}

TEST(Ledger, RecordsWhatWasMadeOfEachFileAndPiece) {
  const SharedState state = gather({{"broken.yaml", "kind: [Pod\n"},
                                    {"node.yaml", "apiVersion: v1\nkind: Node\nmetadata: {name: a}\n"},
                                    {"photo.png", "anything"},
                                    {"ticket.txt", "Please help.\n\nETCD_NAME=a\nETCD_DATA_DIR=/data\n"},
                                    {"values.yaml", "replicas: 3\n"}},
                                   {});
  Strings entries = entriesOf(state->ledger);
  entries.erase(std::unique(entries.begin(), entries.end()), entries.end());
  EXPECT_EQ(entries,
            (Strings{"broken.yaml unreadable", "node.yaml used", "photo.png not relevant",
                     "ticket.txt:1-1 not relevant", "ticket.txt:3-4 used", "values.yaml not relevant"}));
  EXPECT_EQ(state->ledger.countUnusedLines(), 1);
  ASSERT_EQ(state->ledger.problems().size(), 1U);
  EXPECT_EQ(state->ledger.problems().front().file, "broken.yaml");
}

TEST(Ledger, HasAnEntryForEveryFileOfADump) {
  MemoryFiles files = builtInFixture("address-changed");
  files["namespaces/shop/apps/deployments.yaml"] = "items: []\n";
  const SharedState state = gather(files, {});
  for (const auto& [name, bytes] : files)
    EXPECT_EQ(std::ranges::count(state->ledger.entries(), name, &LedgerEntry::file), 1) << name;
  EXPECT_EQ(
      std::ranges::count(entriesOf(state->ledger), "namespaces/shop/apps/deployments.yaml not relevant"), 1);
}

TEST(Ledger, RecordsSpecialFilesAndFoldersThatAreNotEntered) {
  const Scratch scratch;
  scratch.run("mkdir -p in/.git && mkfifo in/pipe.log");
  const SharedState state = gather({scratch.path("in")}, {}, {});
  EXPECT_EQ(entriesOf(state->ledger),
            (Strings{scratch.path("in/.git/") + " not relevant", scratch.path("in/pipe.log") + " special"}));
}

}  // namespace
}  // namespace etcdlint::test
