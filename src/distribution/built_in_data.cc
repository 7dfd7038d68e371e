#include "distribution/built_in_data.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "read/document/packed.h"
#include "source/built_in.h"
#include "source/path.h"

namespace etcdlint {

Value readBuiltInData(std::string_view path) {
  for (const BuiltInFile& file : builtInDataFiles()) {
    if (file.path == path)
      return unpackDocument(builtInDataTrees().at(path),
                            Text::file("<built-in>/" + std::string(path), std::string(file.bytes)));
  }
  throw std::logic_error(fmt::format("data/{} does not exist", path));
}

std::vector<std::string_view> builtInDataIn(std::string_view folder) {
  std::vector<std::string_view> paths;
  for (const BuiltInFile& file : builtInDataFiles()) {
    if (parentOf(file.path) == folder) paths.push_back(file.path);
  }
  return paths;
}

void requireKeys(const Value& map, std::initializer_list<std::string_view> keys) {
  for (const auto& [key, value] : map.entries()) {
    if (std::ranges::count(keys, key.str()) == 0) failInData(key, "unknown key '" + key.str() + "'");
  }
}

void failInData(const Value& value, const std::string& message) {
  const Problem place = problemAt(value.span(), message);
  throw std::logic_error(fmt::format("{}:{}: {}", place.file, place.line, message));
}

}  // namespace etcdlint
