#include "read/shell/shell_words.h"

#include "base/strings.h"

namespace etcdlint::shell {
namespace {

constexpr int kMaxDepth = 50;

bool isOneOf(char c, std::string_view characters) { return characters.find(c) != std::string_view::npos; }

void addLiteral(std::vector<Part>& parts, std::string_view text, bool isQuoted) {
  if (parts.empty() || parts.back().type != Part::Type::Literal || parts.back().isQuoted != isQuoted) {
    parts.emplace_back().isQuoted = isQuoted;
  }
  parts.back().text += text;
}

}  // namespace

std::string_view Word::plain() const {
  const bool isPlain = parts.size() == 1 && parts[0].type == Part::Type::Literal && !parts[0].isQuoted;
  return isPlain ? std::string_view(parts[0].text) : std::string_view();
}

WordParser::Level::Level(WordParser& parser) : parser_(parser) {
  if (parser.depth_ == kMaxDepth) parser.fail("the script nests too deeply");
  ++parser.depth_;
}

bool WordParser::accept(std::string_view token) {
  if (!rest().starts_with(token)) return false;
  at_ += token.size();
  return true;
}

void WordParser::fail(std::string message) const {
  throw SyntaxError{spanOf(script_, at_, at_ + 1), std::move(message)};
}

Word WordParser::word() {
  Word word;
  const size_t begin = at_;
  readParts(word.parts, " \t\n;&|()<>", false);
  word.span = spanOf(script_, begin, at_);
  return word;
}

Word WordParser::documentLine() {
  Word line;
  readParts(line.parts, "\n", true);
  return line;
}

void WordParser::skipArithmetic() {
  for (int open = 2; open > 0; ++at_) {
    if (atEnd()) fail("'((' is not closed");
    open += peek() == '(' ? 1 : peek() == ')' ? -1 : 0;
  }
}

void WordParser::readParts(std::vector<Part>& parts, std::string_view stops, bool isQuoted) {
  const Level level(*this);
  while (!atEnd() && !isOneOf(peek(), stops) && !(isInBackticks_ && peek() == '`')) {
    if (accept("\\")) {
      readEscape(parts, isQuoted);
    } else if (peek() == '$' || peek() == '`') {
      Part part = expansion(isQuoted);
      parts.push_back(std::move(part));
    } else if (!isQuoted && accept("'")) {
      readSingleQuoted(parts);
    } else if ((!isQuoted || stops == "}") && accept("\"")) {
      addLiteral(parts, "", true);
      readParts(parts, "\"", true);
      if (!accept("\"")) fail("a double quote is not closed");
    } else {
      addLiteral(parts, text_.substr(at_++, 1), isQuoted);
    }
  }
}

void WordParser::readEscape(std::vector<Part>& parts, bool isQuoted) {
  if (accept("\n") || atEnd()) return;
  if (isQuoted && !isOneOf(peek(), "$`\"\\")) addLiteral(parts, "\\", true);
  addLiteral(parts, text_.substr(at_++, 1), true);
}

void WordParser::readSingleQuoted(std::vector<Part>& parts) {
  const size_t size = rest().find('\'');
  if (size == std::string_view::npos) fail("a single quote is not closed");
  addLiteral(parts, rest().substr(0, size), true);
  at_ += size + 1;
}

std::string WordParser::name() {
  const size_t begin = at_;
  if (isDigit(peek())) return "";
  while (isWordCharacter(peek())) ++at_;
  return std::string(text_.substr(begin, at_ - begin));
}

Part WordParser::expansion(bool isQuoted) {
  const size_t begin = at_;
  Part part;
  part.type = Part::Type::Computed;
  part.isQuoted = isQuoted;
  if (accept("$((")) {
    skipArithmetic();
  } else if (accept("$(")) {
    parseSubstitution(')');
  } else if (accept("`")) {
    parseSubstitution('`');
  } else if (accept("${")) {
    readBraces(part);
  } else if (!isQuoted && accept("$'")) {
    while (!atEnd() && !accept("'")) at_ += peek() == '\\' ? 2U : 1U;
  } else {
    ++at_;
    part.text = name();
    if (!part.text.empty()) {
      part.type = Part::Type::Variable;
    } else if (isDigit(peek()) || isOneOf(peek(), "@*#?$!-")) {
      ++at_;
    } else {
      part.type = Part::Type::Literal;
      part.text = "$";
    }
  }
  part.span = spanOf(script_, begin, at_);
  return part;
}

void WordParser::readBraces(Part& part) {
  const bool isLength = accept("#");
  part.text = name();
  if (!part.text.empty() && peek() != '[') part.type = Part::Type::Variable;
  for (const std::string_view modifier : {":-", ":=", ":?", ":+", "-", "=", "?", "+"}) {
    if (part.modifier.empty() && accept(modifier)) part.modifier = modifier;
  }
  if (part.modifier.empty() && (isLength || peek() != '}')) part.modifier = "#";
  readParts(part.argument, "}", part.isQuoted);
  if (!accept("}")) fail("'${' is not closed");
}

}  // namespace etcdlint::shell
