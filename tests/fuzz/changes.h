#pragma once

#include <string>
#include <string_view>

#include "source/source.h"
#include "source/walk.h"

// A whole input for the fuzzer, written as changes to a fixture so that it is small enough to mutate. The
// first line names the fixture, if any. Each later "@@ OFFSET LENGTH PATH" line is followed by the text that
// replaces those bytes of that file. A file that ends up empty is removed. Any thread may call these
// functions.
namespace etcdlint::fuzz {

// Returns the files that the changes describe.
MemoryFiles filesOfChanges(std::string_view changes);
std::string changesOfFiles(const std::string& fixture, const MemoryFiles& files);

}  // namespace etcdlint::fuzz
