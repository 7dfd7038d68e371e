#include "source/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <memory>

#include <clocale>
#include <filesystem>
#include "base/strings.h"
#include "source/decompress.h"
#include "source/folder.h"
#include "source/path.h"

namespace etcdlint {
namespace {

// Thrown when the stream itself is damaged, so that nothing after this point can be read.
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
  // A declared size is charged to the allowance at once, so that a file that is too large is refused before
  // it is unpacked. The holes of a sparse file, such as /var/log/lastlog, are charged only if they are read.
  Member(archive* stream, archive_entry* entry, std::string& buffer, Allowance& ofPath)
      : SourceFile(ofPath),
        stream_(stream),
        buffer_(buffer),
        declared_(static_cast<uint64_t>(std::max<la_int64_t>(archive_entry_size(entry), 0))),
        prepaid_(archive_entry_sparse_count(entry) == 0 ? declared_ : 0) {
    allowance.spendOnUnpacking(prepaid_);
  }

  std::string_view nextChunk() override {
    const la_ssize_t size = archive_read_data(stream_, buffer_.data(), buffer_.size());
    if (size < 0) fail(stream_);
    const uint64_t paid = std::min(prepaid_, static_cast<uint64_t>(size));
    prepaid_ -= paid;
    allowance.spendOnUnpacking(static_cast<uint64_t>(size) - paid);
    return {buffer_.data(), static_cast<size_t>(size)};
  }

  Loader keep() override {
    requireSmallEnough(declared_, allowance.limits());
    return SourceFile::keep();
  }

 private:
  archive* stream_;
  std::string& buffer_;
  uint64_t declared_;
  uint64_t prepaid_;
};

int baseFormat(archive* stream) { return archive_format(stream) & ARCHIVE_FORMAT_BASE_MASK; }

void supportFormats(archive* stream, bool withTar = true) {
  for (const auto support :
       {archive_read_support_filter_gzip, archive_read_support_filter_xz, archive_read_support_filter_zstd,
        archive_read_support_filter_bzip2, archive_read_support_format_tar, archive_read_support_format_zip,
        archive_read_support_format_empty, archive_read_support_format_raw}) {
    if (support == archive_read_support_format_tar && !withTar) continue;
    // Any other status means that libarchive would start an external program to decompress.
    if (support(stream) != ARCHIVE_OK) throw StreamError{"cannot be read: libarchive lacks a decompressor"};
  }
}

void open(archive* stream, const std::string& path, bool withTar) {
  supportFormats(stream, withTar);
  const int status = path == "-" ? archive_read_open_fd(stream, STDIN_FILENO, kChunkBytes)
                                 : archive_read_open_filename(stream, path.c_str(), kChunkBytes);
  if (status != ARCHIVE_OK) fail(stream);
}

// libarchive drops a name that the locale cannot express, and the program's locale is ASCII. This changes
// only the calling thread's locale.
class Utf8Names {
 public:
  Utf8Names() : earlier_(uselocale(utf8())) {}
  Utf8Names(const Utf8Names&) = delete;
  Utf8Names& operator=(const Utf8Names&) = delete;
  ~Utf8Names() { uselocale(earlier_); }

 private:
  static locale_t utf8() {
    static auto* const locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return locale;
  }

  locale_t earlier_;
};

std::string memberPath(archive_entry* entry) {
  const char* text = archive_entry_pathname(entry);
  if (text == nullptr) text = archive_entry_pathname_utf8(entry);
  std::string path = text != nullptr ? text : "";
  std::ranges::replace(path, '\\', '/');
  return path.substr(path.starts_with("./") ? 2 : 0);
}

// Returns a member's path below `top`. Like tar, it drops a leading `/` and every `..` that would leave the
// archive.
std::string pathInside(const std::string& top, const std::string& member) {
  const bool isPlain = !member.starts_with('/') && !member.ends_with('/') && !member.ends_with('.') &&
                       !contains(member, "./") && !contains(member, "//");
  return top + (isPlain ? "/" + member : normalPath("/" + member));
}

// Visits an entry that has no content of its own: a folder, a link or a device.
void visitOtherEntry(archive_entry* entry, const std::string& name, const std::string& path,
                     const std::string& top, Visitor& visitor) {
  const char* original = archive_entry_hardlink(entry);
  const char* relative = archive_entry_symlink(entry);
  const std::string target = original != nullptr ? pathInside(top, original)
                             : relative != nullptr && *relative != '/'
                                 ? normalPath(std::string(parentOf(path)) + "/" + relative)
                                 : "";
  visitor.allowance.spendOnKeeping(target.size());
  // If a file is added twice, tar stores the second copy as a link to itself.
  const bool isRepeat = original != nullptr && target == path;
  if (archive_entry_filetype(entry) == AE_IFDIR) {
    visitor.visitFolder(path);
  } else if (!isRepeat) {
    const bool isInside = isWithin(target, top);
    visitor.visitLink(path, isInside ? target : "");
    visitor.visitSpecialFile(name, path,
                             isInside                                     ? SpecialFile::LinkInArchive
                             : original != nullptr || relative != nullptr ? SpecialFile::LinkOut
                                                                          : SpecialFile::Device);
  }
}

// Visits each member of the archive. Returns false if any of them could not be read.
bool visitMembers(archive* stream, const std::string& name, const std::string& path, Visitor& visitor,
                  Problems& problems) {
  const Utf8Names names;
  int unnamed = 0;
  std::string buffer(kChunkBytes, '\0');
  archive_entry* entry = nullptr;
  bool isWhole = true;
  for (int status = 0; (status = archive_read_next_header(stream, &entry)) != ARCHIVE_EOF;) {
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) fail(stream);
    std::string inner = memberPath(entry);
    // A file whose name cannot be decoded is still recognised by its content.
    if (inner.empty() && archive_entry_filetype(entry) == AE_IFREG)
      inner = "unnamed-" + std::to_string(++unnamed);
    if (inner.size() > PATH_MAX)
      throw StreamError{"has a path that is longer than the limit of " + countOf(PATH_MAX, "byte")};
    visitor.allowance.spendOnEntry();
    visitor.allowance.spendOnKeeping(inner.size());
    if (archive_entry_hardlink(entry) != nullptr || archive_entry_filetype(entry) != AE_IFREG) {
      visitOtherEntry(entry, name + "!" + inner, pathInside(path + "!", inner), path + "!", visitor);
      continue;
    }
    Member member(stream, entry, buffer, visitor.allowance);
    member.isGiven = baseFormat(stream) == ARCHIVE_FORMAT_RAW;
    member.name = member.isGiven ? name : name + "!" + inner;
    member.path = member.isGiven ? path : pathInside(path + "!", inner);
    if (archive_entry_mtime(entry) > 0) member.modified = archive_entry_mtime(entry);
    if (visitOrReport(member, visitor, problems)) continue;
    if (member.isGiven) return false;
    isWhole = false;
  }
  if (baseFormat(stream) == ARCHIVE_FORMAT_EMPTY) throw StreamError{"is empty"};
  if (baseFormat(stream) == ARCHIVE_FORMAT_TAR &&
      archive_filter_bytes(stream, 0) == archive_read_header_position(stream)) {
    throw StreamError{"is cut off: the archive's end marker is missing"};
  }
  return isWhole;
}

}  // namespace

bool walkStream(const std::string& path, Visitor& visitor, Problems& problems) {
  std::unique_ptr<archive, int (*)(archive*)> stream(archive_read_new(), archive_read_free);
  const std::string name = path == "-" ? "<stdin>" : path;
  try {
    open(stream.get(), path, true);
    const bool isWhole = visitMembers(stream.get(), name, streamPath(path), visitor, problems);
    // NUL bytes end a tar archive, but they also start a log after logrotate's copytruncate.
    if (baseFormat(stream.get()) != ARCHIVE_FORMAT_TAR || archive_file_count(stream.get()) > 0)
      return isWhole;
    std::error_code ignored;
    if (path == "-" || !std::filesystem::is_regular_file(path, ignored))
      throw StreamError{
          "is an empty archive, or starts with NUL bytes; to read a log, remove them with tr -d '\\0'"};
    stream.reset(archive_read_new());
    open(stream.get(), path, false);
    return visitMembers(stream.get(), name, streamPath(path), visitor, problems);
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
