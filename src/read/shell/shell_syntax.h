#pragma once

#include <string>
#include <vector>

#include "value/text.h"

// Parses a shell script into a flat list of simple commands, for the tracer. Nothing is executed. The results
// are plain values, and any thread may call the parser.
namespace etcdlint::shell {

struct Part {
  enum class Type : uint8_t {
    Literal,
    Variable,
    Computed,  // Known only at run time: a command's output, arithmetic or a positional parameter.
  };

  Type type = Type::Literal;
  std::string text;            // The literal, or the variable's name.
  std::string modifier;        // In ${NAME:-word}, ":-". It is "#" for operators other than -, =, ? and +.
  std::vector<Part> argument;  // In ${NAME:-word}, the word.
  bool isQuoted = false;
  Span span;
};

struct Word {
  std::vector<Part> parts;
  Span span;

  // Returns the word's text if it is one unquoted literal, and otherwise an empty view.
  std::string_view plain() const;
};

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
