#pragma once

#include <vector>

#include "value/value.h"

namespace etcdlint {

// What a unit's [Service] section says of the program that it starts.
struct Service {
  Values command;           // The words of ExecStart, with their variables not yet expanded.
  Values variables;         // From Environment, as in a container's `env`.
  Values environmentFiles;  // Paths, after a `-` if the file may be absent.
};

bool isSystemdUnit(std::string_view text);

// Applies a unit or one of its drop-ins to `service`. `name` is the unit's, without ".service".
void applyUnit(const TextPtr& text, std::string_view name, Service& service);

// Stands in an expanded command for what only the machine knows, such as %H. Declare it as unknown.
inline constexpr std::string_view kSpecifierVariable = "SYSTEMD_SPECIFIER";

// The command as systemd would start it with these variables. A value that is not known stays as $(NAME), as
// does an unset one if `mayBeMore`.
Values expandCommand(const Values& command, const Values& variables, bool mayBeMore);

}  // namespace etcdlint
