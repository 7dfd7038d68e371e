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

// These return the files of rules/ and data/ by their paths, already parsed. Rules lack their tests, and the
// catalogue of messages is left out. See read/document/packed.h.
std::map<std::string_view, std::string_view> builtInRuleTrees();
std::map<std::string_view, std::string_view> builtInDataTrees();

}  // namespace etcdlint
