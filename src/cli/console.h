#pragma once

#include <string>
#include <string_view>

#include "commands.h"

// All writing to standard output, standard error and output files. These functions share state without a
// lock, so call them only on the main thread.
namespace etcdlint::cli {

bool usesColor(ColorMode mode);

// Writes to standard output. A failure is added to `problems`, unless the reader has closed the pipe, as
// `head` does.
void print(std::string_view text, Problems& problems);

// Returns true if a write to standard output has failed. Nothing more is written there after that.
bool isOutputLost();

// Replaces the file atomically. A failure is added to `problems`.
void writeFile(const std::string& path, std::string_view text, Problems& problems);

// Prints the problems on standard error. Returns the exit code: 2 if there are any, and otherwise 0.
int finish(const Problems& problems);

}  // namespace etcdlint::cli
