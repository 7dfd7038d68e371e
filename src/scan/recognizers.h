#pragma once

#include <span>

#include "scan/recognizer.h"

// The table of every form of evidence that etcdlint can read. It never changes, so any thread may read it.
namespace etcdlint {

std::span<const Recognizer> recognizers();

}  // namespace etcdlint
