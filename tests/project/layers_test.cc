#include <filesystem>

#include "support/support.h"

namespace etcdlint::test {
namespace {

// "FILE: HEADER" for each include that breaks the table of docs/architecture.md.
Strings breachesIn(const std::string& root) {
  const Strings layers = captures(readFile(ETCDLINT_ROOT "/docs/architecture.md"), R"((?m)^\| `(\w+)/` \|)");
  const auto placeOfFolder = [&layers](const std::string& path) {
    return std::ranges::find(layers, path.substr(0, path.find('/')));
  };
  const std::string include = R"re((?m)^\s*#\s*include\s*["<]([^">]+)[">])re";
  Strings breaches;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root + "/src")) {
    if (!entry.is_regular_file()) continue;
    const std::string file = entry.path().lexically_relative(root + "/src");
    const auto own = placeOfFolder(file);
    if (own == layers.end()) breaches.push_back(file + ": its folder is no layer");
    for (const std::string& header : captures(readFile(entry.path()), include)) {
      const auto used = placeOfFolder(header);
      const bool isPrivate = used != layers.end();
      if (header.find("..") != std::string::npos || (isPrivate && (used > own || file.starts_with("cli/"))))
        breaches.push_back(file + ": " + header);
    }
  }
  for (const auto& entry : std::filesystem::directory_iterator(root + "/include/etcdlint")) {
    for (const std::string& header : captures(readFile(entry.path()), include)) {
      if (header.ends_with(".h") && !header.starts_with("etcdlint/"))
        breaches.push_back(entry.path().filename().string() + ": " + header);
    }
  }
  std::ranges::sort(breaches);
  return breaches;
}

TEST(Layers, IncludesRunOnlyOneWay) { EXPECT_EQ(breachesIn(ETCDLINT_ROOT), Strings{}); }

TEST(Layers, EachKindOfBreachIsSeen) {
  const Scratch scratch;
  scratch.write("tree", {{"src/model/disk/fine.cc", "#include <map>\n#include \"read/yaml.h\"\n"},
                         {"src/read/up.cc", "#include <model/node.h>\n"},
                         {"src/read/around.cc", "#include \"../model/node.h\"\n"},
                         {"src/cli/main.cc", "#include \"value/value.h\"\n"},
                         {"src/misc/new.cc", ""},
                         {"include/etcdlint/leak.h", "#include \"value/value.h\"\n"}});
  EXPECT_EQ(
      breachesIn(scratch.path("tree")),
      (Strings{"cli/main.cc: value/value.h", "leak.h: value/value.h", "misc/new.cc: its folder is no layer",
               "read/around.cc: ../model/node.h", "read/up.cc: model/node.h"}));
}

}  // namespace
}  // namespace etcdlint::test
