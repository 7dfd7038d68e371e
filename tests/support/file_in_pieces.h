#pragma once

#include <string_view>

#include "source/source.h"

// A SourceFile that returns its bytes a few at a time, to test readers at chunk boundaries. It belongs to one
// thread.
namespace etcdlint::test {

class FileInPieces : public SourceFile {
 public:
  FileInPieces(std::string_view bytes, size_t pieceSize, Allowance& ofPath)
      : SourceFile(ofPath), rest_(bytes), pieceSize_(pieceSize) {}

  std::string_view nextChunk() override {
    const std::string_view piece = rest_.substr(0, pieceSize_);
    rest_.remove_prefix(piece.size());
    return piece;
  }

 private:
  std::string_view rest_;
  size_t pieceSize_;
};

}  // namespace etcdlint::test
