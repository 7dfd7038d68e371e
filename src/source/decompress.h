#pragma once

#include <functional>

#include "source/source.h"

namespace etcdlint {

// Hands `read` the content of a compressed file, such as a rotated log. Throws ReadError.
void readDecompressed(SourceFile& file, const std::function<void(SourceFile&)>& read);

}  // namespace etcdlint
