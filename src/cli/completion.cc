#include <fmt/format.h>

#include "console.h"
#include "outline.h"

namespace etcdlint::cli {
namespace {

constexpr std::string_view kListRules = "etcdlint rules --no-config | cut -d' ' -f1";

std::string commandNames(const Outline& outline, std::string_view separator) {
  std::vector<std::string> names;
  names.reserve(outline.size());
  for (const CommandOutline& command : outline) names.push_back(command.name);
  return fmt::format("{}", fmt::join(names, separator));
}

// Quotes text for all three shells, and puts a backslash before each character in `special`.
std::string singleQuoted(std::string_view text, std::string_view special = "") {
  std::string word = "'";
  for (const char c : text) {
    if (special.find(c) != std::string_view::npos) word += '\\';
    word += c == '\'' ? "'\\''" : std::string(1, c);
  }
  return word + "'";
}

std::string bashAction(const ArgumentOutline& argument) {
  if (argument.takesPath()) return "files=yes";
  if (argument.takesRule()) return fmt::format("words=$({})", kListRules);
  return fmt::format("words='{}'", fmt::join(argument.choices, " "));
}

std::string zshAction(const ArgumentOutline& argument) {
  if (argument.takesPath()) return "':path:_files'";
  if (argument.takesRule()) return "':rule:_etcdlint_rules'";
  if (argument.choices.empty()) return singleQuoted(":" + argument.placeholder + ": ");
  return fmt::format("':choice:({})'", fmt::join(argument.choices, " "));
}

std::string fishAction(const ArgumentOutline& argument) {
  if (argument.takesPath()) return " -F";
  if (argument.takesRule()) return fmt::format(" -f -a \"({})\"", kListRules);
  return fmt::format(" -f -a '{}'", fmt::join(argument.choices, " "));
}

std::string bashCompletion(const Outline& outline) {
  std::string values;
  std::string flags;
  std::string positionals;
  for (const CommandOutline& command : outline) {
    std::vector<std::string> names;
    for (const ArgumentOutline& option : command.options) {
      for (const std::string& flag : option.flags) {
        names.push_back(flag);
        if (!option.placeholder.empty())
          values += fmt::format("    {}/{}/*) {} ;;\n", command.name, flag, bashAction(option));
      }
    }
    flags += fmt::format("    {}/*/-*) words='{}' ;;\n", command.name, fmt::join(names, " "));
    for (const ArgumentOutline& argument : command.positionals) {
      positionals += fmt::format("    {}/{}/*) {} ;;\n", command.name,
                                 argument.takesPath() ? "*" : command.name, bashAction(argument));
    }
  }
  return fmt::format(R"(# shellcheck shell=bash
_etcdlint() {{
  local current=$2 command={0} words='' files=''
  case $COMP_CWORD/${{COMP_WORDS[1]}} in
    1/-*) ;;
    1/*) words='{1}' ;;
    */{2}) command=${{COMP_WORDS[1]}} ;;
  esac
  case $command/${{3##*/}}/$current in
{3}{4}{5}  esac
  mapfile -t COMPREPLY < <(
    compgen -W "$words" -- "$current"
    [[ -z $files ]] || compgen -f -- "$current"
  )
}}
complete -o filenames -F _etcdlint etcdlint
)",
                     outline.front().name, commandNames(outline, " "), commandNames(outline, " | */"), values,
                     flags, positionals);
}

std::string zshCompletion(const Outline& outline) {
  std::string commands;
  std::string cases;
  for (const CommandOutline& command : outline) {
    commands += "\n    " + singleQuoted(command.name + ":" + command.help);
    cases += "    " + command.name + ") _arguments";
    for (const ArgumentOutline& option : command.options) {
      for (const std::string& flag : option.flags) {
        cases += fmt::format(" \\\n      '*{}['{}']'{}", flag, singleQuoted(option.help, "[]:"),
                             option.placeholder.empty() ? "" : zshAction(option));
      }
    }
    for (const ArgumentOutline& argument : command.positionals)
      cases += fmt::format(" \\\n      {}{}", argument.takesPath() ? "'*'" : "", zshAction(argument));
    cases += " ;;\n";
  }
  return fmt::format(R"(#compdef etcdlint
_etcdlint_rules() {{ compadd "$@" -- $({0}) }}
_etcdlint() {{
  local command={1}
  local -a commands=({2})
  if ((CURRENT == 2)) && [[ $PREFIX != -* ]]; then
    _describe command commands
  elif [[ $words[2] == ({3}) ]]; then
    command=$words[2]
    shift words
    ((CURRENT--))
  fi
  case $command in
{4}  esac
}}
# This file may be loaded from fpath, or sourced.
if [[ $funcstack[1] == _etcdlint ]]; then _etcdlint "$@"; else compdef _etcdlint etcdlint; fi
)",
                     kListRules, outline.front().name, commands, commandNames(outline, "|"), cases);
}

std::string fishCompletion(const Outline& outline) {
  std::string script = fmt::format(R"(function __etcdlint_runs
    set -l words (commandline -opc)
    contains -- "$words[2]" {}; or set words[2] {}
    test $words[2] = $argv[1]
end
complete -c etcdlint -f
)",
                                   commandNames(outline, " "), outline.front().name);
  for (const CommandOutline& command : outline) {
    const std::string start = fmt::format("complete -c etcdlint -n '__etcdlint_runs {}'", command.name);
    script += fmt::format("complete -c etcdlint -n '__fish_is_nth_token 1' -a {} -d {}\n", command.name,
                          singleQuoted(command.help));
    for (const ArgumentOutline& option : command.options) {
      script += start;
      for (const std::string& flag : option.flags)
        script += flag.starts_with("--") ? " -l " + flag.substr(2) : " -s " + flag.substr(1);
      script += (option.placeholder.empty() ? "" : " -r" + fishAction(option)) + " -d " +
                singleQuoted(option.help) + "\n";
    }
    for (const ArgumentOutline& argument : command.positionals) {
      script += start;
      if (!argument.takesPath()) {
        script += " -n '__fish_is_nth_token 2'";
      } else if (command.positionals.size() > 1) {
        script += " -n 'not __fish_is_nth_token 2'";
      }
      script += fishAction(argument) + "\n";
    }
  }
  return script;
}

}  // namespace

int runCompletion(const Options& options) {
  const auto write = options.topic == "bash"  ? bashCompletion
                     : options.topic == "zsh" ? zshCompletion
                                              : fishCompletion;
  Problems problems;
  print(write(options.outline()), problems);
  return finish(problems);
}

}  // namespace etcdlint::cli
