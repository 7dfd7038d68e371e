#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "etcdlint/problem.h"

// A Text holds the bytes of an input, and a Span is a range of them. Together they trace each value back to
// its file, line and column. The bytes never change and the caches are locked, so both may be shared between
// threads.
namespace etcdlint {

class Text;
using TextPtr = std::shared_ptr<const Text>;

// A range of bytes in a text. A computed value has an empty span.
struct Span {
  TextPtr text;
  uint32_t begin = 0;
  uint32_t end = 0;

  explicit operator bool() const { return text != nullptr; }
  std::string_view bytes() const;
};

// Returns the span of the given range, which is the whole text by default.
Span spanOf(TextPtr text, size_t begin = 0, size_t end = std::string::npos);
Span spanOfFirstLine(const TextPtr& text);

// Returns the span of `piece`, which must be a view into the text's bytes.
Span spanOfView(const TextPtr& text, std::string_view piece);

// Where a span lies in the file that the user can open. Lines and columns count characters from 1.
struct Position {
  Span span;  // The span in that file.
  int line = 0;
  int column = 0;
};

// The bytes of a file, or bytes derived from another text. A derived text can map its spans back to the file.
class Text {
 public:
  static TextPtr file(std::string name, std::string bytes);
  // Returns a text for a file without lines to show, such as a DER certificate.
  static TextPtr binaryFile(std::string name);
  // Returns a text for one line of a file that is too large to keep.
  static TextPtr excerpt(std::string name, std::string line, int lineNumber);
  // Returns a text for the YAML or JSON string at `scalar`. `bytes` is its content, unquoted and unfolded.
  static TextPtr embedded(std::string bytes, Span scalar);
  // Returns `parent` with every `from` replaced by `to`. If `isMeant` is given, only the occurrences at the
  // offsets that it accepts are replaced.
  static TextPtr substituted(const TextPtr& parent, std::string_view from, std::string_view to,
                             const std::function<bool(size_t)>& isMeant = {});

  const std::string& name() const { return name_; }
  const std::string& bytes() const { return bytes_; }

  // Marks bytes of the file as secret, so that they never appear in the output.
  static void conceal(const Span& span);
  // Returns a file's bytes from `begin` to `end`, with a `*` for each concealed byte.
  std::string visibleBytes(size_t begin, size_t end) const;

  static Position locate(const Span& span);

 private:
  // Maps the bytes from `offset` on to `parentOffset` in the parent. `replacedSize` is the number of the
  // parent's bytes that they replace, or 0 if they are a copy.
  struct Piece {
    size_t offset;
    size_t parentOffset;
    size_t replacedSize;
  };

  static Span inFile(Span span);
  Span inParent(const Span& span) const;
  size_t parentOffsetOf(size_t offset, bool isEnd) const;

  std::string name_;
  std::string bytes_;
  int linesBefore_ = 0;
  Span parent_;
  std::vector<Piece> pieces_;
  mutable std::mutex concealedMutex_;
  mutable std::set<std::pair<uint32_t, uint32_t>> concealed_;
  mutable std::once_flag hasLineStarts_;
  mutable std::vector<uint32_t> lineStarts_;
};

Problem problemAt(const Span& span, std::string message);

// Returns the span of a problem that a reader found in this file. It is the inverse of problemAt.
Span spanOfProblem(const TextPtr& text, const Problem& problem);

// Thrown inside a parser and turned into a Problem at its boundary.
struct SyntaxError {
  Span span;
  std::string message;
};

inline Problem problemAt(const SyntaxError& error) { return problemAt(error.span, error.message); }

}  // namespace etcdlint
