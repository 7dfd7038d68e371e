#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "etcdlint/problem.h"
#include "source/allowance.h"

namespace etcdlint {

// How much is read at a time.
inline constexpr size_t kChunkBytes = size_t{128} << 10U;

// The system's words for an `errno`, and what to do about it.
std::string reasonFor(int code);

Problem problemOf(const std::string& name, const ReadError& error);

// Gives a file's bytes. Call it at most once, from any thread; it throws ReadError.
using Loader = std::function<std::string()>;

// One file met during a walk. It is valid only while the visitor has it. Reading it may throw
// LimitExceeded.
class SourceFile {
 public:
  explicit SourceFile(Allowance& ofPath) : allowance(ofPath) {}
  SourceFile(const SourceFile&) = delete;
  SourceFile& operator=(const SourceFile&) = delete;
  virtual ~SourceFile() = default;

  // The next bytes, valid until the next call; empty at the end. Throws ReadError.
  virtual std::string_view nextChunk() = 0;
  // `head` and all that follows it. Throws ReadError, also for a file that is too large.
  std::string readAll(std::string head = {});
  // The bytes, for use after the walk. A source that cannot come back to a file reads it now.
  virtual Loader keep();

  Allowance& allowance;
  std::string name;                 // As the user could open it; ARCHIVE!MEMBER inside an archive.
  std::string path;                 // With every folder above it, joined by `/`: a hint of what it holds.
  bool isGiven = false;             // The user named this very file.
  std::optional<int64_t> modified;  // As its archive says, in seconds from the Unix epoch.
};

// A file whose first bytes can be looked at, and are read again with the rest.
class PeekedFile : public SourceFile {
 public:
  explicit PeekedFile(SourceFile& file);

  // At least `size` bytes, unless the file is shorter. Call it before `nextChunk`. Throws ReadError.
  std::string_view peek(size_t size);
  std::string_view nextChunk() override;
  Loader keep() override { return head_.empty() ? file_.keep() : SourceFile::keep(); }

 private:
  SourceFile& file_;
  std::string head_;
  bool isReplayed_ = false;
  bool isAtEnd_ = false;
};

// An entry that is never read.
enum class SpecialFile : uint8_t { LinkOut, LinkInArchive, Device };

// "a FIFO, a socket or a device"
std::string describe(SpecialFile special);

class Visitor {
 public:
  explicit Visitor(Allowance& ofPath) : allowance(ofPath) {}
  Visitor(const Visitor&) = delete;
  Visitor& operator=(const Visitor&) = delete;
  virtual ~Visitor() = default;

  // False lets a source skip the folder. Its files may be visited all the same.
  virtual bool wantsFolder(std::string_view path) = 0;
  // May let a ReadError pass; the walk reports it.
  virtual void visit(SourceFile& file) = 0;
  // An archive's other entries. A link's target is a path like its own; empty if it leads out.
  virtual void visitFolder(const std::string& /*path*/) {}
  virtual void visitLink(const std::string& /*path*/, const std::string& /*target*/) {}
  virtual void visitSpecialFile(const std::string& /*name*/, const std::string& /*path*/,
                                SpecialFile /*special*/) {}

  Allowance& allowance;
};

// False, with a problem, if the file cannot be read.
bool visitOrReport(SourceFile& file, Visitor& visitor, Problems& problems);

}  // namespace etcdlint
