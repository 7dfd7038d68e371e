#include "source/decompress.h"

#include <archive.h>

#include <exception>
#include <memory>

namespace etcdlint {
namespace {

class Decompressed : public SourceFile {
 public:
  explicit Decompressed(SourceFile& compressed) : compressed_(compressed) {
    name = compressed.name;
    path = compressed.path;
    isGiven = compressed.isGiven;
    archive_read_support_filter_gzip(stream_.get());
    archive_read_support_format_raw(stream_.get());
    archive_read_support_format_empty(stream_.get());
    if (archive_read_open(stream_.get(), this, nullptr, supply, nullptr) != ARCHIVE_OK) fail();
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(stream_.get(), &entry);
    isEmpty_ = status == ARCHIVE_EOF;
    if (status < ARCHIVE_OK) fail();
  }

  std::string_view nextChunk() override {
    const la_ssize_t size = isEmpty_ ? 0 : archive_read_data(stream_.get(), buffer_.data(), buffer_.size());
    if (size < 0) fail();
    return {buffer_.data(), static_cast<size_t>(size)};
  }

 private:
  // An exception must not pass through the library's C frames.
  static la_ssize_t supply(archive* /*stream*/, void* self, const void** bytes) {
    auto& file = *static_cast<Decompressed*>(self);
    try {
      const std::string_view chunk = file.compressed_.nextChunk();
      *bytes = chunk.data();
      return static_cast<la_ssize_t>(chunk.size());
    } catch (...) {
      file.failure_ = std::current_exception();
      return -1;
    }
  }

  [[noreturn]] void fail() const {
    if (failure_) std::rethrow_exception(failure_);
    throw ReadError{"its compressed data is cut off or damaged"};
  }

  SourceFile& compressed_;
  std::unique_ptr<archive, int (*)(archive*)> stream_{archive_read_new(), archive_read_free};
  std::string buffer_ = std::string(kChunkBytes, '\0');
  std::exception_ptr failure_;
  bool isEmpty_ = false;
};

}  // namespace

void readDecompressed(SourceFile& file, const std::function<void(SourceFile&)>& read) {
  Decompressed content(file);
  read(content);
}

}  // namespace etcdlint
