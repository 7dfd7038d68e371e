// pack_yaml FOLDER FUNCTION OUTPUT: writes the C++ source of FUNCTION, which returns the parsed YAML files of
// the folder without their `tests`. The build runs it.

#include <fmt/format.h>

#include <fstream>

#include "base/strings.h"
#include "read/document/packed.h"
#include "read/document/yaml.h"
#include "source/source.h"
#include "source/walk.h"

namespace etcdlint {
namespace {

std::string packedFile(const std::string& path, const std::string& bytes, Problems& problems) {
  const Values documents = parseYaml(spanOf(Text::file(path, bytes)), YamlDialect::Rule, problems);
  if (documents.size() != 1) {
    problems.push_back({path, 1, 1, "a built-in file must contain exactly one document"});
    return "";
  }
  Entries entries = documents.front().entries();
  std::erase_if(entries, [](const Entry& entry) { return entry.first.str() == "tests"; });
  return packDocument(Value::map(std::move(entries)).at(documents.front().span()));
}

int packFolder(const std::string& folder, const std::string& function, const std::string& output) {
  Problems problems;
  std::string source =
      "#include \"source/built_in.h\"\n\n"
      "std::map<std::string_view, std::string_view> etcdlint::" +
      function + "() {\n  return {\n";
  for (const auto& [path, bytes] : readFiles(
           folder,
           [](std::string_view inner) {
             // pack_messages compiles the catalogue of messages.
             return contains(inner, "/") && !inner.starts_with("messages/");
           },
           problems)) {
    const std::string packed = packedFile(path, bytes, problems);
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
int main(int argc, char** argv) { return argc == 4 ? etcdlint::packFolder(argv[1], argv[2], argv[3]) : 2; }
