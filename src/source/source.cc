#include "source/source.h"

#include <fmt/core.h>

#include <cerrno>
#include <memory>
#include <system_error>
#include <utility>

namespace etcdlint {

std::string reasonFor(int code) {
  return std::generic_category().message(code) + (code == EACCES ? "; run etcdlint with sudo" : "");
}

Problem problemOf(const std::string& name, const ReadError& error) {
  return {name, error.line, error.line > 0 ? 1 : 0, "cannot be read: " + error.message};
}

std::string describe(SpecialFile special) {
  if (special == SpecialFile::Device) return "a FIFO, a socket or a device";
  return special == SpecialFile::LinkOut ? "a link that is broken or points outside the input"
                                         : "a link inside an archive";
}

PeekedFile::PeekedFile(SourceFile& file) : SourceFile(file.allowance), file_(file) {
  name = file.name;
  path = file.path;
  isGiven = file.isGiven;
  modified = file.modified;
}

std::string_view PeekedFile::peek(size_t size) {
  while (!isAtEnd_ && head_.size() < size) {
    const std::string_view chunk = file_.nextChunk();
    head_ += chunk;
    isAtEnd_ = chunk.empty();
  }
  return head_;
}

std::string_view PeekedFile::nextChunk() {
  if (!std::exchange(isReplayed_, true) && !head_.empty()) return head_;
  return isAtEnd_ ? std::string_view() : file_.nextChunk();
}

std::string SourceFile::readAll(std::string head) {
  std::string bytes = std::move(head);
  for (std::string_view chunk = nextChunk(); !chunk.empty(); chunk = nextChunk()) {
    requireSmallEnough(bytes.size() + chunk.size(), allowance.limits());
    bytes += chunk;
  }
  requireSmallEnough(bytes.size(), allowance.limits());
  allowance.spendOnKeeping(bytes.size());
  return bytes;
}

Loader SourceFile::keep() {
  return [bytes = std::make_shared<std::string>(readAll())] { return std::move(*bytes); };
}

bool visitOrReport(SourceFile& file, Visitor& visitor, Problems& problems) {
  try {
    visitor.visit(file);
    return true;
  } catch (const ReadError& error) {
    problems.push_back(problemOf(file.name, error));
    return false;
  }
}

}  // namespace etcdlint
