#pragma once

#include <string>
#include <vector>

#include "value/text.h"

namespace etcdlint::shell {

struct Part {
  enum class Type : uint8_t {
    Literal,
    Variable,
    Computed,  // A command's output, arithmetic, a positional parameter: known only at run time.
  };

  Type type = Type::Literal;
  std::string text;            // The literal, or the variable's name.
  std::string modifier;        // In ${NAME:-word}, ":-". Anything but -, =, ? and + is "#".
  std::vector<Part> argument;  // In ${NAME:-word}, the word.
  bool isQuoted = false;
  Span span;
};

struct Word {
  std::vector<Part> parts;
  Span span;

  // The word's text if it is one unquoted literal; else empty.
  std::string_view plain() const;
};

struct Command {
  std::vector<Word> words;
  std::vector<Word> otherWords;  // Expanded, but not arguments: redirections, here-documents, patterns.
  bool isConditional = false;    // It may not run: in a branch, a loop, a function, after && or ||.
  bool isInFunction = false;
  bool isInSubshell = false;
};

// The script's simple commands in the order in which they would start, those of a $(...) before the
// command that holds it. Throws SyntaxError.
std::vector<Command> parseScript(const TextPtr& script);

}  // namespace etcdlint::shell
