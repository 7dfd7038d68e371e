#pragma once

#include <vector>

#include "value/value.h"

// Parses systemd units and drop-ins, as far as is needed to know how they start a program. Any thread may
// call these functions, with its own Service.
namespace etcdlint {

// The settings in a unit's [Service] section that decide how its program starts.
struct Service {
  Values command;           // The words of ExecStart, with their variables not yet expanded.
  Values variables;         // From Environment, as in a container's `env`.
  Values environmentFiles;  // Paths. One that starts with `-` is optional.
};

bool isSystemdUnit(std::string_view text);

// Applies a unit or one of its drop-ins to `service`. `name` is the unit's name without ".service".
void applyUnit(const TextPtr& text, std::string_view name, Service& service);

// In an expanded command, this variable replaces a specifier that only the machine can resolve, such as %H.
// The caller must declare its value as unknown.
inline constexpr std::string_view kSpecifierVariable = "SYSTEMD_SPECIFIER";

// Returns the command as systemd would start it with these variables. A variable with an unknown value
// becomes $(NAME). So does an unset variable if `mayBeMore` says that the list of variables may be
// incomplete.
Values expandCommand(const Values& command, const Values& variables, bool mayBeMore);

}  // namespace etcdlint
