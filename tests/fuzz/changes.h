#pragma once

#include <string>
#include <string_view>

#include "source/source.h"
#include "source/walk.h"

namespace etcdlint::fuzz {

// A whole input, written as changes to a fixture so that it is small enough to mutate. The first line names
// the fixture, if any. Each later "@@ OFFSET LENGTH PATH" line is followed by the text that replaces those
// bytes of that file. A file that ends up empty is removed.
MemoryFiles filesOfChanges(std::string_view changes);
std::string changesOfFiles(const std::string& fixture, const MemoryFiles& files);

}  // namespace etcdlint::fuzz
