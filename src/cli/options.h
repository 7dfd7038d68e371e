#pragma once

#include <CLI/CLI.hpp>
#include <map>

#include "commands.h"

// Declares the groups of command-line options that commands share. Call these functions only on the main
// thread.
namespace etcdlint::cli {

template <typename Choice>
CLI::Option* addChoice(CLI::App& command, const std::string& name, Choice& target,
                       const std::map<std::string, Choice>& choices, const std::string& help) {
  std::string words;
  for (const auto& choice : choices) words += (words.empty() ? "" : "|") + choice.first;
  return command
      .add_option_function<std::string>(
          name, [&target, choices](const std::string& word) { target = choices.at(word); }, help)
      ->transform(CLI::IsMember(choices, CLI::ignore_case).description(""))
      ->type_name(words)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

void addRuleFolders(CLI::App& command, Options& options);
void addSelection(CLI::App& command, Options& options);
void addInput(CLI::App& command, Options& options);
// Adds the options for a live cluster. `live` is the flag that they require, or null if the command is always
// live.
void addLiveOptions(CLI::App& command, Options& options, CLI::Option* live);
void addPathsOrLive(CLI::App& command, Options& options);

void addCheckOptions(CLI::App& command, Options& options);
void addGateOptions(CLI::App& command, Options& options);
void addAdmitOptions(CLI::App& command, Options& options);

}  // namespace etcdlint::cli
