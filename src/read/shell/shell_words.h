#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "value/text.h"

// Parses the part of the shell grammar that is inside a word: quotes and expansions. It is the base class of
// the script parser. A parser belongs to one thread.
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

class WordParser {
 public:
  WordParser(const WordParser&) = delete;
  WordParser& operator=(const WordParser&) = delete;
  virtual ~WordParser() = default;

 protected:
  explicit WordParser(TextPtr script) : script_(std::move(script)), text_(script_->bytes()) {}

  // Reads commands up to and including `closer`.
  virtual void parseSubstitution(char closer) = 0;

  // Reads a word, up to a blank or an operator. The word has no parts if a blank or an operator comes first.
  Word word();
  // Reads the rest of a line as a here-document's text.
  Word documentLine();
  // Skips the rest of a (( ... )) whose opening has been read.
  void skipArithmetic();

  bool atEnd() const { return at_ >= text_.size(); }
  char peek() const { return atEnd() ? '\0' : text_[at_]; }
  std::string_view rest() const { return text_.substr(std::min(at_, text_.size())); }
  bool accept(std::string_view token);
  [[noreturn]] void fail(std::string message) const;

  // Counts one level of nesting during its lifetime. Throws SyntaxError if the nesting is too deep.
  class Level {
   public:
    explicit Level(WordParser& parser);
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;
    ~Level() { --parser_.depth_; }

   private:
    WordParser& parser_;
  };

  size_t at_ = 0;
  bool isInBackticks_ = false;

 private:
  void readParts(std::vector<Part>& parts, std::string_view stops, bool isQuoted);
  void readEscape(std::vector<Part>& parts, bool isQuoted);
  void readSingleQuoted(std::vector<Part>& parts);
  Part expansion(bool isQuoted);
  void readBraces(Part& part);
  std::string name();

  TextPtr script_;
  std::string_view text_;
  int depth_ = 0;
};

}  // namespace etcdlint::shell
