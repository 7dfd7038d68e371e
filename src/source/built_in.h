#pragma once

#include <map>
#include <string_view>
#include <vector>

namespace etcdlint {

struct BuiltInFile {
  std::string_view path;
  std::string_view bytes;
};

// The contents of rules/, data/ and fixtures/, compiled in by cmake/embed.cmake.
std::vector<BuiltInFile> builtInRuleFiles();
std::vector<BuiltInFile> builtInDataFiles();
std::vector<BuiltInFile> builtInFixtureFiles();

// Each file of rules/ by its path, parsed and without its tests; see read/packed.h.
std::map<std::string_view, std::string_view> builtInRuleTrees();

}  // namespace etcdlint
