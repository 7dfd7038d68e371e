#include "source/decompress.h"

#include <archive.h>

#include <exception>
#include <memory>

namespace etcdlint {
namespace {

class Decompressed : public SourceFile {
 public:
  explicit Decompressed(SourceFile& compressed) : SourceFile(compressed.allowance), supplier_(compressed) {
    name = compressed.name;
    path = compressed.path;
    isGiven = compressed.isGiven;
    for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_xz,
                               archive_read_support_filter_zstd, archive_read_support_filter_bzip2}) {
      // Any other status means that libarchive would start an external program to decompress.
      if (support(stream_.get()) != ARCHIVE_OK) throw ReadError{"libarchive lacks a decompressor"};
    }
    archive_read_support_format_raw(stream_.get());
    archive_read_support_format_empty(stream_.get());
    if (!supplier_.feed(stream_.get())) fail();
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(stream_.get(), &entry);
    isEmpty_ = status == ARCHIVE_EOF;
    if (status < ARCHIVE_OK) fail();
  }

  std::string_view nextChunk() override {
    const la_ssize_t size = isEmpty_ ? 0 : archive_read_data(stream_.get(), buffer_.data(), buffer_.size());
    if (size < 0) fail();
    allowance.spendOnUnpacking(static_cast<uint64_t>(size));
    return {buffer_.data(), static_cast<size_t>(size)};
  }

 private:
  [[noreturn]] void fail() const {
    supplier_.rethrowFailure();
    throw ReadError{"its compressed data is cut off or damaged"};
  }

  ChunkSupplier supplier_;
  std::unique_ptr<archive, int (*)(archive*)> stream_{archive_read_new(), archive_read_free};
  std::string buffer_ = std::string(kChunkBytes, '\0');
  bool isEmpty_ = false;
};

}  // namespace

bool ChunkSupplier::feed(archive* stream) {
  // An exception must not pass through the library's C frames.
  const auto supply = [](archive* /*stream*/, void* self, const void** bytes) -> la_ssize_t {
    auto& supplier = *static_cast<ChunkSupplier*>(self);
    try {
      const std::string_view chunk = supplier.file_.nextChunk();
      *bytes = chunk.data();
      return static_cast<la_ssize_t>(chunk.size());
    } catch (...) {
      supplier.failure_ = std::current_exception();
      return -1;
    }
  };
  return archive_read_open(stream, this, nullptr, supply, nullptr) == ARCHIVE_OK;
}

void ChunkSupplier::rethrowFailure() const {
  if (failure_) std::rethrow_exception(failure_);
}

void readDecompressed(SourceFile& file, const std::function<void(SourceFile&)>& read) {
  Decompressed content(file);
  read(content);
}

std::string peekDecompressed(PeekedFile& file) {
  // bzip2 gives nothing until it has a whole block.
  constexpr size_t kCompressedBytes = size_t{1} << 20U;
  MemoryFile head(file.peek(kCompressedBytes), file.allowance);
  return std::string(Decompressed(head).nextChunk());
}

}  // namespace etcdlint
