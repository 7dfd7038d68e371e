#pragma once

#include <string_view>

#include "read/shell/shell_syntax.h"

// Parses the part of the shell grammar that is inside a word: quotes and expansions. It is the base class of
// the script parser. A parser belongs to one thread.
namespace etcdlint::shell {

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
