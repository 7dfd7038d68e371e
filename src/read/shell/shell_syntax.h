#pragma once

#include <string>
#include <vector>

#include "read/shell/shell_words.h"

// Parses a shell script into a flat list of simple commands, for the tracer. Nothing is executed. The results
// are plain values, and any thread may call the parser.
namespace etcdlint::shell {

struct Command {
  std::vector<Word> words;
  std::vector<Word> otherWords;  // Expanded, but not arguments: redirections, here-documents, patterns.
  bool isConditional = false;    // It might not run: in a branch, loop or function, or after && or ||.
  bool isInFunction = false;
  bool isInSubshell = false;
};

// Returns the script's simple commands in the order in which they would start. The commands of a $(...) come
// before the command that contains it. Throws SyntaxError.
std::vector<Command> parseScript(const TextPtr& script);

}  // namespace etcdlint::shell
