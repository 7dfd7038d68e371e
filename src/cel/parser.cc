#include "cel/parser.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/strings.h"
#include "cel/functions.h"
#include "cel/lexer.h"

namespace etcdlint::cel {
namespace {

struct MacroShape {
  std::string_view name;
  size_t arguments;
  size_t variables;
};

constexpr std::array<MacroShape, 20> kMacros = {{
    {"all", 2, 1},
    {"all", 3, 2},
    {"exists", 2, 1},
    {"exists", 3, 2},
    {"exists_one", 2, 1},
    {"exists_one", 3, 2},
    {"existsOne", 2, 1},
    {"existsOne", 3, 2},
    {"filter", 2, 1},
    {"map", 2, 1},
    {"map", 3, 1},
    {"transformList", 3, 2},
    {"transformList", 4, 2},
    {"transformMap", 3, 2},
    {"transformMap", 4, 2},
    {"transformMapEntry", 3, 2},
    {"transformMapEntry", 4, 2},
    {"optMap", 2, 1},
    {"optFlatMap", 2, 1},
    {"sortBy", 2, 1},
}};

// The binary operators, from the lowest precedence to the highest. Each has a space on both sides.
constexpr std::array<std::string_view, 5> kOperatorLevels = {" || ", " && ", " == != < <= > >= in ", " + - ",
                                                             " * / % "};

constexpr std::string_view kReservedWords =
    " as break const continue else for function if import in let loop package namespace return var void "
    "while ";

bool isListed(std::string_view list, std::string_view word) {
  if (word.empty()) return false;
  for (size_t at = list.find(word, 1); at != std::string_view::npos; at = list.find(word, at + 1)) {
    if (list[at - 1] == ' ' && list.substr(at + word.size()).starts_with(' ')) return true;
  }
  return false;
}

[[noreturn]] void failTooDeep(const Span& span) {
  throw SyntaxError{span, fmt::format("the expression nests deeper than {} levels", kMaxDepth)};
}

Expr node(Form form, const Span& span, std::string_view name = "", std::vector<Expr> operands = {}) {
  Expr expr;
  expr.form = form;
  expr.span = span;
  expr.name = name;
  expr.operands = std::move(operands);
  for (const Expr& operand : expr.operands) expr.height = std::max(expr.height, operand.height + 1);
  if (expr.height > kMaxDepth) failTooDeep(span);
  if (form == Form::Call) expr.function = findFunction(name);
  return expr;
}

template <typename... Operands>
std::vector<Expr> operandsOf(Operands... operands) {
  std::vector<Expr> list;
  (list.push_back(std::move(operands)), ...);
  return list;
}

Expr literal(const Span& span, Value value) {
  Expr expr = node(Form::Literal, span);
  expr.literal = std::move(value);
  return expr;
}

Expr macro(const Token& name, Expr range, std::vector<Expr> arguments, size_t variableCount) {
  std::vector<std::string> variables;
  std::vector<Expr> operands = operandsOf(std::move(range));
  for (Expr& argument : arguments) {
    if (variables.size() == variableCount) {
      operands.push_back(std::move(argument));
    } else if (argument.form == Form::Name) {
      variables.push_back(argument.name);
    } else {
      throw SyntaxError{argument.span, fmt::format("{}() needs a variable's name here", name.text())};
    }
  }
  Expr expr = node(Form::Macro, name.span, name.text(), std::move(operands));
  expr.variables = std::move(variables);
  return expr;
}

Expr memberCall(Expr receiver, const Token& name, std::vector<Expr> arguments) {
  const std::string qualified = receiver.dottedName + "." + std::string(name.text());
  if (qualified == "cel.bind" && arguments.size() == 3) {
    Expr initial = std::move(arguments[1]);
    arguments.erase(arguments.begin() + 1);
    return macro(name, std::move(initial), std::move(arguments), 1);
  }
  if (findFunction(qualified) != nullptr) return node(Form::Call, name.span, qualified, std::move(arguments));
  for (const MacroShape& shape : kMacros) {
    if (shape.name == name.text() && shape.arguments == arguments.size()) {
      return macro(name, std::move(receiver), std::move(arguments), shape.variables);
    }
  }
  arguments.insert(arguments.begin(), std::move(receiver));
  Expr call = node(Form::Call, name.span, name.text(), std::move(arguments));
  call.isMemberCall = true;
  return call;
}

Expr globalCall(const Token& name, std::vector<Expr> arguments) {
  if (name.text() != "has") return node(Form::Call, name.span, name.text(), std::move(arguments));
  if (arguments.size() != 1 || arguments[0].form != Form::Select || arguments[0].isOptional) {
    throw SyntaxError{name.span, "has() takes one field selection, such as has(a.b)"};
  }
  return node(Form::Has, arguments[0].span, arguments[0].name, std::move(arguments[0].operands));
}

class Parser {
 public:
  explicit Parser(const Span& source) : tokens_(tokenize(source)) {}

  Expr run() {
    Expr expr = expression();
    if (peek().kind != TokenKind::End) failExpecting("an operator");
    return expr;
  }

 private:
  const Token& peek(size_t ahead = 0) const { return tokens_[std::min(at_ + ahead, tokens_.size() - 1)]; }
  const Token& take() { return tokens_[std::min(at_++, tokens_.size() - 1)]; }

  bool accept(std::string_view symbol) {
    if (peek().text() != symbol) return false;
    ++at_;
    return true;
  }

  void expect(std::string_view symbol) {
    if (!accept(symbol)) failExpecting(fmt::format("'{}'", symbol));
  }

  [[noreturn]] void failExpecting(std::string_view expected) const {
    const bool atEnd = peek().kind == TokenKind::End;
    const std::string found = atEnd ? "the end of the expression" : fmt::format("'{}'", peek().text());
    throw SyntaxError{peek().span, fmt::format("expected {}, found {}", expected, found)};
  }

  Expr expression() {
    if (++depth_ > kMaxDepth) failTooDeep(peek().span);
    Expr expr = binary(0);
    const Span question = peek().span;
    if (accept("?")) {
      Expr whenTrue = binary(0);
      expect(":");
      expr = node(Form::Conditional, question, "",
                  operandsOf(std::move(expr), std::move(whenTrue), expression()));
    }
    --depth_;
    return expr;
  }

  Expr binary(size_t level) {
    if (level == kOperatorLevels.size()) return unary();
    Expr left = binary(level + 1);
    while (isListed(kOperatorLevels[level], peek().text())) {
      const Token& symbol = take();
      const Form form = level == 0 ? Form::Or : level == 1 ? Form::And : Form::Call;
      left = node(form, symbol.span, symbol.text(), operandsOf(std::move(left), binary(level + 1)));
    }
    return left;
  }

  Expr unary() {
    std::vector<const Token*> signs;
    while (peek().text() == "!" || (peek().text() == "-" && peek(1).kind != TokenKind::Integer)) {
      signs.push_back(&take());
    }
    Expr expr = suffixed(primary());
    for (; !signs.empty(); signs.pop_back()) {
      expr = node(Form::Call, signs.back()->span, signs.back()->text(), operandsOf(std::move(expr)));
    }
    return expr;
  }

  Expr suffixed(Expr expr) {
    for (;;) {
      const Span symbol = peek().span;
      if (accept("[")) {
        const bool isOptional = accept("?");
        expr = node(Form::Index, symbol, "", operandsOf(std::move(expr), expression()));
        expr.isOptional = isOptional;
        expect("]");
      } else if (accept(".")) {
        expr = member(std::move(expr));
      } else {
        return expr;
      }
    }
  }

  Expr member(Expr operand) {
    const bool isOptional = accept("?");
    const bool isQuoted = peek().kind == TokenKind::QuotedName;
    if (!isQuoted && peek().kind != TokenKind::Name) failExpecting("a field's name");
    const Token& name = take();
    const bool isPlain = !isOptional && !isQuoted;
    if (isPlain && accept("(")) return memberCall(std::move(operand), name, arguments());
    const std::string prefix = operand.dottedName;
    Expr select = node(Form::Select, name.span, isQuoted ? std::string_view(name.value.str()) : name.text(),
                       operandsOf(std::move(operand)));
    select.isOptional = isOptional;
    if (isPlain && !prefix.empty()) select.dottedName = prefix + "." + select.name;
    return select;
  }

  std::vector<Expr> arguments() {
    std::vector<Expr> list;
    while (!accept(")")) {
      if (!list.empty() && !accept(",")) failExpecting("',' or ')'");
      list.push_back(expression());
    }
    return list;
  }

  Expr primary() {
    const Token& token = peek();
    if (accept("[")) return collection(Form::List, token.span, "]");
    if (accept("{")) return collection(Form::Map, token.span, "}");
    if (accept("(")) {
      Expr inner = expression();
      expect(")");
      return inner;
    }
    if (token.kind == TokenKind::Literal) return literal(take().span, token.value);
    if (token.kind == TokenKind::Integer || token.text() == "-") return integer();
    if (accept("true") || accept("false")) return literal(token.span, Value::boolean(token.text() == "true"));
    if (accept("null")) return literal(token.span, Value());
    accept(".");
    if (peek().kind != TokenKind::Name || isListed(kReservedWords, peek().text())) failExpecting("a value");
    const Token& name = take();
    if (accept("(")) return globalCall(name, arguments());
    Expr expr = node(Form::Name, name.span, name.text());
    expr.dottedName = expr.name;
    return expr;
  }

  Expr integer() {
    const bool isNegative = accept("-");
    const Token& token = take();
    const uint64_t magnitude = token.value.asUint();
    if (magnitude > static_cast<uint64_t>(INT64_MAX) + (isNegative ? 1 : 0)) {
      throw SyntaxError{token.span, "the number is too large for an int; add a 'u' for a uint"};
    }
    return literal(token.span, Value::integer(static_cast<int64_t>(isNegative ? 0 - magnitude : magnitude)));
  }

  Expr collection(Form form, const Span& span, std::string_view close) {
    std::vector<Expr> elements;
    while (!accept(close)) {
      const bool isOptional = accept("?");
      if (form == Form::Map) {
        elements.push_back(expression());
        expect(":");
      }
      elements.push_back(expression());
      elements.back().isOptionalElement = isOptional;
      if (!accept(",") && peek().text() != close) failExpecting(fmt::format("',' or '{}'", close));
    }
    return node(form, span, "", std::move(elements));
  }

  std::vector<Token> tokens_;
  size_t at_ = 0;
  int depth_ = 0;
};

}  // namespace

Expr parse(const Span& source) { return Parser(source).run(); }

Expr parse(std::string_view source) { return parse(spanOf(Text::file("expression", std::string(source)))); }

std::vector<std::string> macroNames() {
  std::vector<std::string> names = {"has"};
  for (const MacroShape& shape : kMacros) {
    if (names.back() != shape.name) names.emplace_back(shape.name);
  }
  return names;
}

}  // namespace etcdlint::cel
