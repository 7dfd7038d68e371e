#pragma once

#include <optional>
#include <string>
#include <string_view>

// Recognises the lines around pasted output: shell prompts, code fences and ellipses. These are pure
// functions, so any thread may call them.
namespace etcdlint {

// A shell's prompt and what was typed at it.
struct Prompt {
  std::string host;  // Empty if the prompt names none.
  std::string command;

  // Returns true if the output was piped through a filter such as grep, so that it may be incomplete.
  bool isFiltered() const;
};

std::optional<Prompt> readPrompt(std::string_view line);
// Returns true for a Markdown fence, or a ticket system's {code} or {noformat}.
bool isFence(std::string_view line);
// Returns true for "..." or a similar mark that shows where someone left out lines.
bool isEllipsis(std::string_view line);

}  // namespace etcdlint
