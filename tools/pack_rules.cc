// pack_rules FOLDER OUTPUT: writes the C++ source of builtInRuleTrees(). The build runs it.

#include <fmt/format.h>

#include <fstream>

#include "base/strings.h"
#include "read/document/packed.h"
#include "read/document/yaml.h"
#include "source/source.h"
#include "source/walk.h"

namespace etcdlint {
namespace {

std::string packedRule(const std::string& path, const std::string& bytes, Problems& problems) {
  const Values documents = parseYaml(spanOf(Text::file(path, bytes)), YamlDialect::Rule, problems);
  if (documents.size() != 1) {
    problems.push_back({path, 1, 1, "a built-in file must contain exactly one rule"});
    return "";
  }
  Entries entries = documents.front().entries();
  std::erase_if(entries, [](const Entry& entry) { return entry.first.str() == "tests"; });
  return packDocument(Value::map(std::move(entries)).at(documents.front().span()));
}

int packRules(const std::string& folder, const std::string& output) {
  Problems problems;
  std::string source =
      "#include \"source/built_in.h\"\n\n"
      "std::map<std::string_view, std::string_view> etcdlint::builtInRuleTrees() {\n  return {\n";
  for (const auto& [path, bytes] :
       readFiles(folder, [](std::string_view inner) { return contains(inner, "/"); }, problems)) {
    const std::string packed = packedRule(path, bytes, problems);
    source += fmt::format(R"(      {{"{}", {{")", path);
    for (const char byte : packed) source += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
    source += fmt::format("\", {}}}}},\n", packed.size());
  }
  for (const Problem& problem : problems)
    fmt::print(stderr, "{}:{}: error: {}\n", problem.file, problem.line, problem.message);
  return problems.empty() && std::ofstream(output) << source << "  };\n}\n" << std::flush ? 0 : 1;
}

}  // namespace
}  // namespace etcdlint

// NOLINTNEXTLINE(bugprone-exception-escape): an exception fails the build, as it should.
int main(int argc, char** argv) { return argc == 3 ? etcdlint::packRules(argv[1], argv[2]) : 2; }
