#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace etcdlint {

// A shell's prompt and what was typed at it.
struct Prompt {
  std::string host;  // Empty if the prompt names none.
  std::string command;

  // The output went through another program, so it may be only a part.
  bool isFiltered() const;
};

std::optional<Prompt> readPrompt(std::string_view line);
// A Markdown fence, or a ticket system's {code} or {noformat}.
bool isFence(std::string_view line);
// "..." and its like, where someone left lines out.
bool isEllipsis(std::string_view line);

}  // namespace etcdlint
