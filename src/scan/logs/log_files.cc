#include "scan/logs/log_files.h"

#include <re2/re2.h>

#include <algorithm>

#include "base/strings.h"
#include "read/document/decode.h"
#include "read/log/log_line.h"
#include "read/settings/file_names.h"
#include "scan/logs/log_stream.h"
#include "source/decompress.h"

namespace etcdlint {
namespace {

// A larger file that is mostly log lines is streamed. Any other is read whole, since it may be a paste.
constexpr size_t kMaxWholeLogBytes = size_t{2} << 20U;

bool isMostlyLog(std::string_view head) {
  const std::vector<std::string_view> lines = split(head, '\n');
  return head.starts_with("==== START logs") ||
         2 * std::ranges::count_if(lines, [](std::string_view line) { return splitLogLine(line).isLog(); }) >=
             std::ssize(lines);
}

// A file that the user names has been decompressed already.
void readContent(SourceFile& file, const std::function<void(SourceFile&)>& read) {
  if (!file.isGiven && withoutCompression(file.name) != file.name) {
    readDecompressed(file, read);
  } else {
    read(file);
  }
}

LooseContent keepOrStreamContent(SourceFile& file, const std::string& node, LogPatterns& patterns,
                                 Workers& workers) {
  std::string head;
  bool isWhole = false;
  while (!isWhole && head.size() <= kMaxWholeLogBytes) {
    std::string_view chunk = file.nextChunk();
    isWhole = chunk.empty();
    if (head.empty()) dropLeadingNuls(chunk);
    head += chunk;
  }
  if (!isWhole && isMostlyLog(head)) {
    const auto others = std::make_shared<OtherLines>();
    auto logs = streamLogs(head, file, originOfLooseLog(file.name, node), patterns, workers, others.get());
    return {[others] { return std::move(others->text); }, std::move(logs)};
  }
  const auto bytes = std::make_shared<std::string>(file.readAll(std::move(head)));
  return {[bytes] { return std::move(*bytes); }};
}

}  // namespace

std::vector<ScannedLog> scanLogFile(SourceFile& file, const LogOrigin& origin, LogPatterns& patterns,
                                    Workers& workers) {
  std::vector<ScannedLog> logs;
  if (patterns.of(origin) == nullptr) return logs;
  readContent(file, [&](SourceFile& content) {
    std::string head(content.nextChunk());
    if (isUtf16(head)) head = decodeText(file.name, content.readAll(std::move(head)))->bytes();
    logs = streamLogs(head, content, origin, patterns, workers);
  });
  return logs;
}

LooseContent keepOrStream(SourceFile& file, const std::string& node, LogPatterns& patterns,
                          Workers& workers) {
  LooseContent kept;
  readContent(file,
              [&](SourceFile& content) { kept = keepOrStreamContent(content, node, patterns, workers); });
  return kept;
}

LogOrigin originOfLooseLog(const std::string& name, const std::string& node) {
  // The kubelet keeps logs as pods/NAMESPACE_POD_UID/CONTAINER/N.log.
  static const RE2 kubeletPath(R"(/([a-z0-9-]+)_([a-z0-9.-]+)_[0-9a-f-]{32,36}/([a-z0-9-]+)/\d+\.log)");
  LogOrigin origin{name};
  origin.host = node;
  origin.isPrevious = contains(name.substr(name.rfind('/') + 1), "previous");
  RE2::PartialMatch(name, kubeletPath, &origin.ns, &origin.pod, &origin.container);
  return origin;
}

}  // namespace etcdlint
