#pragma once

#include <optional>
#include <string_view>

#include "base/time.h"

namespace etcdlint {

enum class LogForm : uint8_t { Bare, Zap, Capnslog, Klog };

// One line of a log, taken apart. The views are into the line.
struct LogLine {
  std::string_view body;  // What the program wrote, without the prefixes that others put before it.
  LogForm form = LogForm::Bare;
  bool hasPrefix = false;
  std::optional<Time> time;  // To the second.
  std::string_view host;     // From journald or syslog.
  std::string_view program;
  std::string_view pod;  // From `kubectl logs --prefix`.
  std::string_view container;

  bool isLog() const { return hasPrefix || form != LogForm::Bare; }
};

// Never fails: text that is no log line comes back bare. klog and syslog name no year, and get the one
// that puts them nearest before `horizon`. A time with no zone is taken as UTC.
LogLine splitLogLine(std::string_view line, Time horizon = {});

// Whether the line is an etcd client's, such as etcdctl's or an API server's retries.
bool isFromEtcdClient(const LogLine& line);
// Whether only an etcd server would have written it.
bool isFromEtcdServer(const LogLine& line);

}  // namespace etcdlint
