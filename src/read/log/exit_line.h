#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "read/log/log_line.h"

// Recognises the lines that show that a program has exited, from their form alone. So it also finds the
// messages that the catalogue does not know. Any thread may call these functions.
namespace etcdlint {

// One exit often gives a line of each kind. A later kind in this list says more about the cause.
enum class ExitKind : uint8_t {
  UnitFailed,  // systemd reports that etcd's unit failed, or the kernel that it killed etcd.
  Crash,       // The Go runtime reports a panic or a signal.
  Fatal,       // The program's logger has a line at the level fatal or panic.
};

std::optional<ExitKind> exitKindOf(const LogLine& line);

// Returns true for a line of a Go stack trace that names the code of an etcd server.
bool isEtcdStackFrame(const LogLine& line);

// Returns the message and its error, without the time, the level and the stack trace.
std::string wordsOfLine(const LogLine& line);

}  // namespace etcdlint
