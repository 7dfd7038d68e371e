#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "evidence/evidence.h"
#include "read/document/prompt.h"
#include "read/log/log.h"
#include "read/log/log_line.h"

// Sorts the lines of a file into logs, and scans each log for the signatures of its container. LogPatterns
// and LogCollector belong to one thread. Other threads may use the PatternSets that they return.
namespace etcdlint {

// The signatures of the rules and of the model, grouped by the container whose logs they apply to.
class LogPatterns {
 public:
  // Adds the model's signatures, and drops repeated ones. `latest` supplies the year for lines that have
  // none.
  LogPatterns(std::vector<Signature> signatures, Time latest);

  const std::vector<Signature>& signatures() const { return signatures_; }
  // Returns the set for logs of this origin, or null if no signature applies to them.
  const PatternSet* of(const LogOrigin& origin);

  const Time horizon;

 private:
  std::vector<Signature> signatures_;
  std::map<std::pair<std::string, std::string>, std::unique_ptr<PatternSet>> sets_;
};

// What is known about a line without reading the lines before it.
struct ReadLine {
  // `content` is the line that `whole` holds, if that is broken into several.
  ReadLine(SavedLine whole, std::string_view content, Time horizon);

  SavedLine saved;
  LogLine parts;
  std::string_view text;  // What the signatures are searched in.
  std::optional<ExitKind> exit;
  const PatternSet* searchedBy = nullptr;
  std::span<const Hit> hits;
};

// If the file's origin names no container, the format of each line decides. klog and etcd's client library go
// to the container `client`. etcd's own lines and bare lines go to `etcd`.
class LogCollector {
 public:
  LogCollector(LogPatterns& patterns, LogOrigin origin)
      : patterns_(patterns), file_(std::move(origin)), block_(file_) {}

  // Adds a line. Returns false if nothing marks it as a log line.
  bool add(SavedLine line, int number);
  // Does the same for a line that is already split. It is searched again if the wrong set searched it.
  bool add(const ReadLine& line, int number);
  // Returns the set that the next lines will probably need, or null if there is none.
  const PatternSet* likelySet();
  size_t keptBytes() const;
  // Starts another log. The prompt has the command that printed it, if that is known.
  void startBlock(const Prompt& prompt);
  // Returns the logs. Text that nothing marks as a log is left out, so that it cannot make a rule pass.
  std::vector<ScannedLog> finish();

  bool hasSections = false;  // The file has the section markers of `kubectl cluster-info dump`.

 private:
  struct Stream {
    LogOrigin origin;
    std::optional<LogScanner> scanner;
    bool isLog = false;
    bool hasCrash = false;

    // A summary has an entry for every signature, even if none matched.
    size_t keptBytes() const {
      return scanner ? scanner->keptBytes() + 256 * scanner->set().signatures().size() : 0;
    }
  };

  std::string_view containerOf(const ReadLine& line) const;
  std::optional<Time> timeOf(const LogLine& line);
  bool isExitOfEtcd(const ReadLine& line);
  bool search(const ReadLine& line, int number, bool isExit, LogScanner& scanner);
  bool followSections(std::string_view line, int number);
  Stream& streamOf(std::string_view pod, std::string_view container, std::string_view host);
  void closeStreams();

  LogPatterns& patterns_;
  const LogOrigin file_;
  LogOrigin block_;
  bool isInSection_ = false;
  bool isAfterClient_ = false;  // The last line that had a logger's form was a client's.
  std::string etcdProgram_;     // The name under which the journal has etcd's lines, such as `k3s`.
  int64_t localOffset_ = 0;
  std::vector<Stream> streams_;
  std::vector<Hit> hits_;
  size_t closedBytes_ = 0;
  std::vector<ScannedLog> logs_;
};

}  // namespace etcdlint
