#include <filesystem>
#include <map>
#include <set>

#include "base/strings.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

using Graph = std::map<std::string, std::set<std::string>>;

Strings includesOf(const std::string& path) {
  return captures(readFile(path), R"re((?m)^\s*#\s*include\s*["<]([^">]+)[">])re");
}

Strings filesIn(const std::string& folder) {
  Strings files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) files.push_back(entry.path().lexically_relative(folder));
  }
  return files;
}

std::string folderOfFile(const std::string& file) { return file.substr(0, file.rfind('/') + 1); }

// The folders of the model are one layer, because records refer to each other.
std::string layerOfFile(const std::string& file) {
  return file.starts_with("model/") ? "model/" : folderOfFile(file);
}

// A header and its source are one unit.
std::string unitOfFile(const std::string& file) { return file.substr(0, file.rfind('.')); }

bool mayInclude(const Strings& folders, const std::string& file, const std::string& header) {
  const std::string own = layerOfFile(file);
  const std::string used = layerOfFile(header);
  if (contains(header, "..")) return false;
  if (std::ranges::count(folders, used) == 0) return true;
  const bool joinsScanAndModel = own == "model/" && used.starts_with("scan/");
  const bool givesCelMore = own == "cel/" && used != own && used != "base/" && used != "value/";
  return own != "cli/" && !joinsScanAndModel && !givesCelMore &&
         std::ranges::find(folders, used) <= std::ranges::find(folders, own);
}

bool reaches(const Graph& graph, const std::string& from, const std::string& goal,
             std::set<std::string>& seen) {
  const auto next = graph.find(from);
  return next != graph.end() && std::ranges::any_of(next->second, [&](const std::string& unit) {
           return unit == goal || (seen.insert(unit).second && reaches(graph, unit, goal, seen));
         });
}

// Returns a line for each file or include that breaks the table of docs/architecture.md.
Strings breachesIn(const std::string& root) {
  const Strings folders =
      captures(readFile(ETCDLINT_ROOT "/docs/architecture.md"), R"((?m)^\| `([a-z/]+/)` \|)");
  Strings breaches;
  Graph units;
  for (const std::string& file : filesIn(root + "/src")) {
    if (std::ranges::count(folders, folderOfFile(file)) == 0)
      breaches.push_back(file + ": its folder is not in the table");
    for (const std::string& header : includesOf(root + "/src/" + file)) {
      if (!mayInclude(folders, file, header)) breaches.push_back(file + ": " + header);
      const std::string used = unitOfFile((file.starts_with("cli/") ? "cli/" : "") + header);
      if (used != unitOfFile(file) && layerOfFile(file) != "model/") units[unitOfFile(file)].insert(used);
    }
  }
  for (const auto& [unit, used] : units) {
    if (std::set<std::string> seen; reaches(units, unit, unit, seen))
      breaches.push_back(unit + ": it is in a cycle");
  }
  for (const std::string& file : filesIn(root + "/include/etcdlint")) {
    for (const std::string& header : includesOf(root + "/include/etcdlint/" + file)) {
      if (header.ends_with(".h") && !header.starts_with("etcdlint/"))
        breaches.push_back(file + ": " + header);
    }
  }
  std::ranges::sort(breaches);
  return breaches;
}

TEST(Layers, IncludesRunOnlyOneWay) { EXPECT_EQ(breachesIn(ETCDLINT_ROOT), Strings{}); }

TEST(Layers, EachKindOfBreachIsSeen) {
  const Scratch scratch;
  scratch.write("tree",
                {{"src/model/disk/fine.cc",
                  "#include <map>\n#include \"read/log/log.h\"\n#include \"model/pki/a.h\"\n"},
                 {"src/model/pki/a.cc", "#include \"model/disk/fine.h\"\n#include \"scan/gather.h\"\n"},
                 {"src/model/misc/new.cc", ""},
                 {"src/read/log/up.cc", "#include <read/paste/piece.h>\n"},
                 {"src/read/log/around.cc", "#include \"../paste/piece.h\"\n"},
                 {"src/source/a.cc", "#include \"source/b.h\"\n"},
                 {"src/source/b.h", "#include \"source/a.h\"\n"},
                 {"src/cel/etcd.cc", "#include \"model/cluster.h\"\n"},
                 {"src/cli/main.cc", "#include \"value/value.h\"\n"},
                 {"include/etcdlint/leak.h", "#include \"value/value.h\"\n"}});
  EXPECT_EQ(breachesIn(scratch.path("tree")),
            (Strings{"cel/etcd.cc: model/cluster.h", "cli/main.cc: value/value.h", "leak.h: value/value.h",
                     "model/misc/new.cc: its folder is not in the table", "model/pki/a.cc: scan/gather.h",
                     "read/log/around.cc: ../paste/piece.h", "read/log/up.cc: read/paste/piece.h",
                     "source/a: it is in a cycle", "source/b: it is in a cycle"}));
}

TEST(Layers, EveryHeaderOpensWithItsThreadingContract) {
  for (const std::string folder : {ETCDLINT_ROOT "/src/", ETCDLINT_ROOT "/include/"}) {
    for (const std::string& file : filesIn(folder)) {
      if (!file.ends_with(".h")) continue;
      const Strings opening = captures(readFile(folder + file), R"(((?://.*\n)+)\n?namespace etcdlint)");
      EXPECT_TRUE(!opening.empty() && contains(lowerAscii(opening.front()), "thread")) << file;
    }
  }
}

}  // namespace
}  // namespace etcdlint::test
