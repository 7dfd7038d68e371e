#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "evidence/evidence.h"
#include "read/document/prompt.h"
#include "read/log/log.h"
#include "read/log/log_line.h"

namespace etcdlint {

// The signatures of the rules and of the model, grouped by the container that they are bound to.
class LogPatterns {
 public:
  // `latest` gives a year to lines that name none.
  LogPatterns(std::vector<Signature> signatures, Time latest);

  const std::vector<Signature>& signatures() const { return signatures_; }
  // Null if no signature is bound to it.
  const PatternSet* of(const LogOrigin& origin);

  const Time horizon;

 private:
  std::vector<Signature> signatures_;
  std::map<std::pair<std::string, std::string>, std::unique_ptr<PatternSet>> sets_;
};

// What can be learnt of a line without the lines before it.
struct ReadLine {
  std::string_view text;
  LogLine parts;
  const PatternSet* searchedBy = nullptr;
  std::span<const Hit> hits = {};
};

// Sorts the lines of one file into logs. Where the file's origin names no container, each line's form
// tells: etcd's own lines and bare ones are `etcd`'s, and klog and etcd's client library are a `client`'s.
class LogCollector {
 public:
  LogCollector(LogPatterns& patterns, LogOrigin origin)
      : patterns_(patterns), file_(std::move(origin)), block_(file_) {}

  // False if the line is prose for all that can be told.
  bool add(std::string_view line, int number) {
    return add({line, splitLogLine(line, patterns_.horizon)}, number);
  }
  // The line is searched again unless it was searched by the right set.
  bool add(const ReadLine& line, int number);
  // The set that the next lines will most likely need; null for none.
  const PatternSet* likelySet();
  size_t keptBytes() const;
  // What follows is another log, perhaps shown by this command.
  void startBlock(const Prompt& prompt);
  // A log is left out unless something shows that it is one: prose must not pass for a quiet log.
  std::vector<ScannedLog> finish();

  bool hasSections = false;  // The file has the marks of `kubectl cluster-info dump`.

 private:
  struct Stream {
    LogOrigin origin;
    std::optional<LogScanner> scanner;
    bool isLog = false;

    // A summary has an entry for every signature, even if none matched.
    size_t keptBytes() const {
      return scanner ? scanner->keptBytes() + 256 * scanner->set().signatures().size() : 0;
    }
  };

  bool search(const ReadLine& line, int number, LogScanner& scanner);
  bool followSections(std::string_view line, int number);
  Stream& streamOf(std::string_view pod, std::string_view container, std::string_view host);
  void closeStreams();

  LogPatterns& patterns_;
  const LogOrigin file_;
  LogOrigin block_;
  bool isInSection_ = false;
  std::vector<Stream> streams_;
  std::vector<Hit> hits_;
  size_t closedBytes_ = 0;
  std::vector<ScannedLog> logs_;
};

}  // namespace etcdlint
