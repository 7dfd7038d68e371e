#include "source/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <unistd.h>

#include <algorithm>
#include <memory>

#include "source/decompress.h"
#include "source/folder.h"
#include "source/path.h"

namespace etcdlint {
namespace {

// The stream itself broke, so nothing after this point can be read.
struct StreamError {
  std::string message;
};

[[noreturn]] void fail(archive* stream) {
  const int code = archive_errno(stream);
  if (code == EACCES || code == ENOENT) throw StreamError{"cannot be read: " + reasonFor(code)};
  const char* reason = archive_error_string(stream);
  throw StreamError{"is cut off or damaged: " +
                    std::string(reason != nullptr ? reason : "it ends too early")};
}

class Member : public SourceFile {
 public:
  Member(archive* stream, std::string& buffer) : stream_(stream), buffer_(buffer) {}

  std::string_view nextChunk() override {
    const la_ssize_t size = archive_read_data(stream_, buffer_.data(), buffer_.size());
    if (size < 0) fail(stream_);
    return {buffer_.data(), static_cast<size_t>(size)};
  }

 private:
  archive* stream_;
  std::string& buffer_;
};

int baseFormat(archive* stream) { return archive_format(stream) & ARCHIVE_FORMAT_BASE_MASK; }

void supportFormats(archive* stream) {
  for (const auto support :
       {archive_read_support_filter_gzip, archive_read_support_filter_xz, archive_read_support_filter_zstd,
        archive_read_support_filter_bzip2, archive_read_support_format_tar, archive_read_support_format_zip,
        archive_read_support_format_empty, archive_read_support_format_raw}) {
    // Anything less than OK means that libarchive would start another program to do it.
    if (support(stream) != ARCHIVE_OK) throw StreamError{"cannot be read: libarchive lacks a decompressor"};
  }
}

void open(archive* stream, const std::string& path) {
  supportFormats(stream);
  const int status = path == "-" ? archive_read_open_fd(stream, STDIN_FILENO, kChunkBytes)
                                 : archive_read_open_filename(stream, path.c_str(), kChunkBytes);
  if (status != ARCHIVE_OK) fail(stream);
}

std::string memberPath(archive_entry* entry) {
  const char* text = archive_entry_pathname(entry);
  if (text == nullptr) text = archive_entry_pathname_utf8(entry);
  std::string path = text != nullptr ? text : "";
  std::ranges::replace(path, '\\', '/');
  return path.substr(path.starts_with("./") ? 2 : 0);
}

// False for a file that has content of its own.
bool visitOtherEntry(archive_entry* entry, const std::string& top, Visitor& visitor) {
  const char* original = archive_entry_hardlink(entry);
  if (original == nullptr && archive_entry_filetype(entry) == AE_IFREG) return false;
  const std::string path = normalPath(top + "/" + memberPath(entry));
  const char* relative = archive_entry_symlink(entry);
  const std::string target = original != nullptr ? normalPath(top + "/" + original)
                             : relative != nullptr && *relative != '/'
                                 ? normalPath(std::string(parentOf(path)) + "/" + relative)
                                 : "";
  if (archive_entry_filetype(entry) == AE_IFDIR) {
    visitor.visitFolder(path);
  } else {
    visitor.visitLink(path, isWithin(target, top) ? target : "");
  }
  return true;
}

void visitMembers(archive* stream, const std::string& name, const std::string& path, Visitor& visitor,
                  Problems& problems) {
  std::string buffer(kChunkBytes, '\0');
  archive_entry* entry = nullptr;
  for (int status = 0; (status = archive_read_next_header(stream, &entry)) != ARCHIVE_EOF;) {
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) fail(stream);
    if (visitOtherEntry(entry, path + "!", visitor)) continue;
    Member member(stream, buffer);
    member.isGiven = baseFormat(stream) == ARCHIVE_FORMAT_RAW;
    member.name = member.isGiven ? name : name + "!" + memberPath(entry);
    member.path = member.isGiven ? path : path + "!/" + memberPath(entry);
    if (archive_entry_mtime(entry) > 0) member.modified = archive_entry_mtime(entry);
    try {
      visitor.visit(member);
    } catch (const ReadError& error) {
      problems.push_back({member.name, 0, 0, "cannot be read: " + error.message});
      if (member.isGiven) return;
    }
  }
  if (baseFormat(stream) == ARCHIVE_FORMAT_EMPTY) throw StreamError{"is empty"};
  if (baseFormat(stream) == ARCHIVE_FORMAT_TAR &&
      archive_filter_bytes(stream, 0) == archive_read_header_position(stream)) {
    throw StreamError{"is cut off: the archive's end marker is missing"};
  }
}

}  // namespace

bool walkStream(const std::string& path, Visitor& visitor, Problems& problems) {
  const std::unique_ptr<archive, int (*)(archive*)> stream(archive_read_new(), archive_read_free);
  const std::string name = path == "-" ? "<stdin>" : path;
  try {
    open(stream.get(), path);
    visitMembers(stream.get(), name, streamPath(path), visitor, problems);
    return true;
  } catch (const StreamError& error) {
    problems.push_back({name, 0, 0, error.message});
    return false;
  }
}

std::string streamPath(const std::string& path) { return path == "-" ? "/-" : absolutePath(path); }

std::optional<std::string> walkNested(SourceFile& file, Visitor& visitor, Problems& problems) {
  ChunkSupplier supplier(file);
  const std::unique_ptr<archive, int (*)(archive*)> stream(archive_read_new(), archive_read_free);
  try {
    supportFormats(stream.get());
    if (!supplier.feed(stream.get())) fail(stream.get());
    visitMembers(stream.get(), file.name, file.path, visitor, problems);
    if (baseFormat(stream.get()) == ARCHIVE_FORMAT_RAW) return "is not a tar archive";
    return std::nullopt;
  } catch (const StreamError& error) {
    supplier.rethrowFailure();
    return error.message;
  }
}

}  // namespace etcdlint
