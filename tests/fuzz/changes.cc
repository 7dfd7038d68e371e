#include "fuzz/changes.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "ruletest/test_input.h"
#include "source/walk.h"

namespace etcdlint::fuzz {

MemoryFiles filesOfChanges(std::string_view changes) {
  static const RE2 heading(R"(\n@@ (\d{1,6}) (\d{1,6}) ([^\n]{0,200}[^\n/])\n)");
  MemoryFiles files = builtInFixture(changes.substr(0, changes.find('\n')));
  re2::StringPiece rest(changes);
  size_t offset = 0;
  size_t length = 0;
  for (std::string path; RE2::FindAndConsume(&rest, heading, &offset, &length, &path);) {
    const std::string_view text(rest.data(), rest.size());
    std::string& bytes = files[path];
    bytes.replace(std::min(offset, bytes.size()), length, text.substr(0, text.find("\n@@ ")));
    if (bytes.empty()) files.erase(path);
  }
  return files;
}

std::string changesOfFiles(const std::string& fixture, const MemoryFiles& files) {
  // Each change includes the text around it, so that the fuzzer has something to mutate.
  constexpr size_t kContext = 300;
  MemoryFiles before = builtInFixture(fixture);
  std::string changes = fixture;
  for (const auto& [path, bytes] : before) {
    if (!files.contains(path)) changes += fmt::format("\n@@ 0 {} {}\n", bytes.size(), path);
  }
  for (const auto& [path, bytes] : files) {
    const std::string& old = before[path];
    if (old == bytes) continue;
    size_t head = std::ranges::mismatch(old, bytes).in1 - old.begin();
    size_t tail = std::mismatch(old.rbegin(), old.rend(), bytes.rbegin(), bytes.rend()).first - old.rbegin();
    tail = std::min(tail, std::min(old.size(), bytes.size()) - head);
    head -= std::min(head, kContext);
    tail -= std::min(tail, kContext);
    changes += fmt::format("\n@@ {} {} {}\n{}", head, old.size() - head - tail, path,
                           bytes.substr(head, bytes.size() - head - tail));
  }
  return changes;
}

}  // namespace etcdlint::fuzz
