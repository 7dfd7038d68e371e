#pragma once

#include <exception>
#include <functional>

#include "source/source.h"

struct archive;

// Streams a SourceFile through libarchive. These objects belong to the thread that walks the input.
namespace etcdlint {

// Lets libarchive read from a SourceFile. It must outlive the stream that it feeds.
class ChunkSupplier {
 public:
  explicit ChunkSupplier(SourceFile& file) : file_(file) {}

  // Opens the stream on the file. Returns false if that fails.
  bool feed(archive* stream);
  // Rethrows the file's exception, if that is why the stream failed.
  void rethrowFailure() const;

 private:
  SourceFile& file_;
  std::exception_ptr failure_;
};

// Calls `read` with the decompressed content of a file, such as a rotated log. Throws ReadError.
void readDecompressed(SourceFile& file, const std::function<void(SourceFile&)>& read);

// Returns the first decompressed bytes of the file, which can then be read from its start. Throws ReadError.
std::string peekDecompressed(PeekedFile& file);

}  // namespace etcdlint
