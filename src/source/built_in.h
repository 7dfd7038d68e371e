#pragma once

#include <map>
#include <string_view>
#include <vector>

// The files that are compiled into the program. The data is constant, so any thread may read it.
namespace etcdlint {

struct BuiltInFile {
  std::string_view path;
  std::string_view bytes;
};

// These return the files of rules/, data/ and fixtures/, which cmake/embed.cmake compiles in.
std::vector<BuiltInFile> builtInRuleFiles();
std::vector<BuiltInFile> builtInDataFiles();
std::vector<BuiltInFile> builtInFixtureFiles();

// Returns each file of rules/ by its path, already parsed and without its tests. See read/document/packed.h.
std::map<std::string_view, std::string_view> builtInRuleTrees();

}  // namespace etcdlint
