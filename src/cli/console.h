#pragma once

#include <string>
#include <string_view>

#include "commands.h"

namespace etcdlint::cli {

bool usesColor(ColorMode mode);

// To standard output. A failure to write is added to `problems`, unless the reader has closed the pipe, as
// `head` does.
void print(std::string_view text, Problems& problems);

// Some text did not reach standard output, and no more is sent there.
bool isOutputLost();

// Replaces the file whole or not at all.
void writeFile(const std::string& path, std::string_view text, Problems& problems);

// Prints the problems on standard error; 2 if there are any, else 0.
int finish(const Problems& problems);

}  // namespace etcdlint::cli
