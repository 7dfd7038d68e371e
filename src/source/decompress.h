#pragma once

#include <exception>
#include <functional>

#include "source/source.h"

struct archive;

namespace etcdlint {

// Lets libarchive read from a SourceFile. It must outlive the stream that it feeds.
class ChunkSupplier {
 public:
  explicit ChunkSupplier(SourceFile& file) : file_(file) {}

  // Opens the stream; false if that fails.
  bool feed(archive* stream);
  // Throws what the file threw, if that is why the stream failed.
  void rethrowFailure() const;

 private:
  SourceFile& file_;
  std::exception_ptr failure_;
};

// Hands `read` the content of a compressed file, such as a rotated log. Throws ReadError.
void readDecompressed(SourceFile& file, const std::function<void(SourceFile&)>& read);

}  // namespace etcdlint
