#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "etcdlint/problem.h"
#include "source/allowance.h"

// The interface between a source of files (a folder, an archive or memory) and the code that reads them. A
// walk passes each SourceFile to a Visitor. Both belong to the thread that walks; only a Loader may be called
// on another thread.
namespace etcdlint {

// The number of bytes that are read at a time.
inline constexpr size_t kChunkBytes = size_t{128} << 10U;

// Returns the system's message for an `errno`, with advice if permission was denied.
std::string reasonFor(int code);

Problem problemOf(const std::string& name, const ReadError& error);

// Returns a file's content, or throws ReadError. Call it at most once, from any thread.
using Loader = std::function<std::string()>;

// One file that a walk has found. It is valid only during the call to the visitor. Reading it may throw
// LimitExceeded.
class SourceFile {
 public:
  explicit SourceFile(Allowance& ofPath) : allowance(ofPath) {}
  SourceFile(const SourceFile&) = delete;
  SourceFile& operator=(const SourceFile&) = delete;
  virtual ~SourceFile() = default;

  // Returns the next bytes, which are valid until the next call, or an empty view at the end. Throws
  // ReadError.
  virtual std::string_view nextChunk() = 0;
  // Returns `head` followed by the rest of the file. Throws ReadError, also if the file is too large.
  std::string readAll(std::string head = {});
  // Returns a Loader for use after the walk. A source that cannot reopen the file reads it immediately.
  virtual Loader keep();

  Allowance& allowance;
  std::string name;                 // The path as the user would open it, or ARCHIVE!MEMBER.
  std::string path;                 // The full path, joined by `/`. It is a hint about the content.
  bool isGiven = false;             // The user named this file directly.
  std::optional<int64_t> modified;  // The time in its archive, in seconds from the Unix epoch.
};

// A file whose bytes are in memory, and must outlive it.
class MemoryFile : public SourceFile {
 public:
  MemoryFile(std::string_view bytes, Allowance& ofPath) : SourceFile(ofPath), rest_(bytes) {}
  std::string_view nextChunk() override { return std::exchange(rest_, {}); }

 private:
  std::string_view rest_;
};

// Wraps a file so that its first bytes can be inspected, and then read again with the rest.
class PeekedFile : public SourceFile {
 public:
  explicit PeekedFile(SourceFile& file);

  // Returns at least `size` bytes, unless the file is shorter. Call it before `nextChunk`. Throws ReadError.
  std::string_view peek(size_t size);
  std::string_view nextChunk() override;
  Loader keep() override { return head_.empty() ? file_.keep() : SourceFile::keep(); }

 private:
  SourceFile& file_;
  std::string head_;
  bool isReplayed_ = false;
  bool isAtEnd_ = false;
};

// The kinds of entry that are never opened.
enum class SpecialFile : uint8_t { LinkOut, LinkInArchive, Device };

// Returns a phrase for a message, such as "a FIFO, a socket or a device".
std::string describe(SpecialFile special);

class Visitor {
 public:
  explicit Visitor(Allowance& ofPath) : allowance(ofPath) {}
  Visitor(const Visitor&) = delete;
  Visitor& operator=(const Visitor&) = delete;
  virtual ~Visitor() = default;

  // Returns false if the source may skip the folder. A source such as an archive may still visit its files.
  virtual bool wantsFolder(std::string_view path) = 0;
  // Handles one file. It may throw ReadError, which the walk reports.
  virtual void visit(SourceFile& file) = 0;
  // These receive an archive's other entries. A link's `target` has the same form as its `path`, and is empty
  // if it points outside the archive.
  virtual void visitFolder(const std::string& /*path*/) {}
  virtual void visitLink(const std::string& /*path*/, const std::string& /*target*/) {}
  virtual void visitSpecialFile(const std::string& /*name*/, const std::string& /*path*/,
                                SpecialFile /*special*/) {}

  Allowance& allowance;
};

// Visits the file. If it cannot be read, adds a problem and returns false.
bool visitOrReport(SourceFile& file, Visitor& visitor, Problems& problems);

}  // namespace etcdlint
