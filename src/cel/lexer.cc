#include "cel/lexer.h"

#include <re2/re2.h>

#include "base/strings.h"
#include "base/utf8.h"

namespace etcdlint::cel {
namespace {

class Lexer {
 public:
  explicit Lexer(const Span& source) : source_(source), text_(source.bytes()) {}

  std::vector<Token> run() {
    std::vector<Token> tokens;
    do {
      skipBlanks();
      start_ = at_;
      tokens.push_back(next());
    } while (tokens.back().kind != TokenKind::End);
    return tokens;
  }

 private:
  std::string_view rest() const { return text_.substr(at_); }
  Span spanSoFar() const { return spanOf(source_.text, source_.begin + start_, source_.begin + at_); }
  Token token(TokenKind kind, Value value = {}) const { return {kind, spanSoFar(), std::move(value)}; }
  [[noreturn]] void fail(std::string message) const { throw SyntaxError{spanSoFar(), std::move(message)}; }

  void skipBlanks() {
    while (at_ < text_.size()) {
      if (rest().starts_with("//")) {
        at_ = std::min(text_.find('\n', at_), text_.size());
      } else if (isSpace(text_[at_])) {
        ++at_;
      } else {
        return;
      }
    }
  }

  Token next() {
    if (at_ == text_.size()) return token(TokenKind::End);
    const char first = text_[at_];
    if (isDigit(first) || (first == '.' && rest().size() > 1 && isDigit(rest()[1]))) return number();
    if (first == '`') return quotedName();
    while (at_ < text_.size() && isWordCharacter(text_[at_])) ++at_;
    const std::string word = lowerAscii(text_.substr(start_, at_ - start_));
    const bool isStringPrefix = word.empty() || word == "r" || word == "b" || word == "br" || word == "rb";
    if (isStringPrefix && (rest().starts_with('"') || rest().starts_with('\''))) {
      return quoted(contains(word, "r"), contains(word, "b"));
    }
    return word.empty() ? symbol() : token(TokenKind::Name);
  }

  Token symbol() {
    for (const std::string_view pair : {"==", "!=", "<=", ">=", "&&", "||"}) {
      if (rest().starts_with(pair)) {
        at_ += 2;
        return token(TokenKind::Symbol);
      }
    }
    const std::string_view one = text_.substr(at_++, 1);
    if (one == "=") fail("unexpected '='; did you mean '=='?");
    if (!contains("()[]{}.,?:+-*/%!<>", one)) fail("unexpected character");
    return token(TokenKind::Symbol);
  }

  Token quotedName() {
    const size_t close = text_.find('`', ++at_);
    if (close == std::string_view::npos) fail("the quoted name is not closed");
    const Value name = Value::string(text_.substr(at_, close - at_));
    at_ = close + 1;
    return token(TokenKind::QuotedName, name);
  }

  Token number() {
    static const RE2 pattern(
        R"((\d*\.\d+(?:[eE][+-]?\d+)?|\d+[eE][+-]?\d+)|(?:0x([[:xdigit:]]+)|(\d+))([uU]?))");
    re2::StringPiece input(rest());
    std::string real;
    std::string hex;
    std::string decimal;
    std::string suffix;
    RE2::Consume(&input, pattern, &real, &hex, &decimal, &suffix);
    at_ = text_.size() - input.size();
    if (!real.empty()) {
      const auto value = parseDouble(real);
      const bool underflows = contains(real, "-");
      if (!value && !underflows) fail("the number is out of range");
      return token(TokenKind::Literal, Value::real(value.value_or(0)));
    }
    const auto magnitude = hex.empty() ? parseUint(decimal) : parseUint(hex, 16);
    if (!magnitude) fail("the number is out of range");
    return token(suffix.empty() ? TokenKind::Integer : TokenKind::Literal,
                 Value::unsignedInteger(*magnitude));
  }

  Token quoted(bool isRaw, bool isBytes) {
    std::string quote(3, text_[at_]);
    if (!rest().starts_with(quote)) quote.resize(1);
    at_ += quote.size();
    std::string content;
    while (!rest().starts_with(quote)) {
      if (at_ == text_.size() || (quote.size() == 1 && text_[at_] == '\n')) fail("the string is not closed");
      const char c = text_[at_++];
      content += c == '\\' && !isRaw ? escape(isBytes) : std::string(1, c);
    }
    at_ += quote.size();
    return token(TokenKind::Literal, isBytes ? Value::bytes(content) : Value::string(content));
  }

  std::string escape(bool isBytes) {
    constexpr std::string_view kLetters = "abfnrtv\\'\"`?";
    constexpr std::string_view kMeanings = "\a\b\f\n\r\t\v\\'\"`?";
    if (at_ == text_.size()) fail("the string is not closed");
    const char letter = text_[at_];
    if (const size_t index = kLetters.find(letter); index != std::string_view::npos) {
      ++at_;
      return std::string(kMeanings.substr(index, 1));
    }
    const bool isOctal = letter >= '0' && letter <= '3';
    const bool isUnicode = letter == 'u' || letter == 'U';
    if (!isOctal) ++at_;
    const size_t digits = isOctal ? 3 : letter == 'u' ? 4 : letter == 'U' ? 8 : 2;
    const auto code = parseUint(rest().substr(0, digits), isOctal ? 8 : 16);
    const bool isKnown = isOctal || letter == 'x' || letter == 'X' || (isUnicode && !isBytes);
    if (!isKnown || !code || rest().size() < digits || *code > 0x10FFFF ||
        (*code >= 0xD800 && *code < 0xE000)) {
      fail("invalid escape; for a pattern, use a raw string such as r'\\d+'");
    }
    at_ += digits;
    if (isBytes) return {static_cast<char>(*code)};
    return encodeUtf8(std::u32string(1, static_cast<char32_t>(*code)));
  }

  Span source_;
  std::string_view text_;
  size_t start_ = 0;
  size_t at_ = 0;
};

}  // namespace

std::vector<Token> tokenize(const Span& source) { return Lexer(source).run(); }

}  // namespace etcdlint::cel
