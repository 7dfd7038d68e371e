#pragma once

#include <string>
#include <vector>

// The commands and options as plain data, from which the manual page and the completion scripts are
// generated. Threads may share an outline as long as none changes it.
namespace etcdlint::cli {

struct ArgumentOutline {
  std::vector<std::string> flags;  // With their dashes. Empty for a positional argument.
  std::string placeholder;         // Empty for a switch.
  std::vector<std::string> choices;
  std::string help;

  bool takesPath() const {
    return placeholder.ends_with("FILE") || placeholder == "DIR" || placeholder == "PATH";
  }
  bool takesRule() const { return placeholder == "RULE" || placeholder == "IDS"; }
};

struct CommandOutline {
  std::string name;
  std::string help;
  std::string example;
  std::vector<ArgumentOutline> positionals;
  std::vector<ArgumentOutline> options;
};

// The first command is the default.
using Outline = std::vector<CommandOutline>;

std::string manualPage(const Outline& outline);

}  // namespace etcdlint::cli
