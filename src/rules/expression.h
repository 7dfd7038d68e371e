#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/lazy.h"
#include "cel/ast.h"
#include "cel/checker.h"
#include "distribution/collection.h"

// The CEL expressions and text templates in a rule, and the reader that parses and type-checks them. An
// Expression may be shared between threads. A reader and its copies belong to one thread.

namespace etcdlint {

// A CEL expression from a rule, parsed once.
struct Expression {
  Lazy<cel::Expr> tree;
  Span span;  // All of its text.
};

// Text with {{ expressions }}: literals[0], holes[0], literals[1], and so on.
struct TextTemplate {
  std::vector<std::string> literals;
  std::vector<Expression> holes;
  std::string source;
};

// Decides whether a rule or a check applies: `when` must be true, and nothing in `unless` may be proven.
struct Precondition {
  std::optional<Expression> when;
  std::vector<Expression> unless;
};

// The newest format of rule files. All earlier ones are read too.
inline constexpr int64_t kRuleFormatVersion = 2;

// A run uses only a small part of the built-in rules, so it reads them quickly: it leaves out their tests,
// checks no names or types, and compiles an expression or a pattern on its first use. The project's tests
// read them in full.
enum class Reading : uint8_t { Full, Quick };

// Parses and checks expressions, and notes the Kubernetes objects that they ask for. A copy of a reader is a
// nested scope: the names and guards that it adds do not affect the original.
//
// A syntax error or an unknown name throws SyntaxError. Type errors are collected in typeErrors().
class ExpressionReader {
 public:
  // Starts with the names that every expression sees. `collections` must outlive the reader.
  explicit ExpressionReader(std::vector<Collection>& collections, Reading reading = Reading::Full,
                            int64_t formatVersion = 1);

  int64_t formatVersion() const { return formatVersion_; }
  bool isChecking() const { return environment_.has_value(); }
  std::vector<SyntaxError> typeErrors() const;

  // Declares a name, with its type written as in Field::type.
  void declare(const std::string& name, std::string_view type);
  void declare(const std::string& name, cel::Type type);
  bool isDeclared(const std::string& name) const;

  // These parse and check.
  Expression read(const Span& text) const;
  Expression read(const Value& scalar, cel::Use use = cel::Use::Any) const;
  TextTemplate readTemplate(const Value& scalar) const;

  // These only parse. The result must go through one of the functions below.
  Expression parse(const Value& scalar) const;
  TextTemplate parseTemplate(const Value& scalar) const;

  // Checks a variable's value, and declares it as `name` and as `variables.name`.
  void defineVariable(const std::string& name, const Expression& value);
  // Checks a list, and declares `name` as one of its items. Returns the name of the items' type.
  std::string defineItem(const std::string& name, const Expression& list);
  // Checks a condition. The expressions that follow may rely on it having had this result.
  void assume(const Expression& condition, cel::Use use, bool result);
  // Checks a precondition. The expressions that follow may rely on it having been met.
  void assume(const Precondition& precondition);

 private:
  Expression parse(const Span& text) const;
  void check(const Expression& expression, cel::Use use) const;

  std::optional<cel::Environment> environment_;  // Absent in a quick reading.
  std::vector<Collection>* collections_;
  int64_t formatVersion_;
};

// Returns what `objects(apiVersion, kind)` or `objects(apiVersion, kind, namespace)` asks for, or nothing if
// the arguments are wrong.
std::optional<Collection> collectionOf(const Values& arguments);
inline constexpr const char* kObjectsUsage =
    "objects() takes literal strings: an apiVersion, a kind and, optionally, a namespace";

}  // namespace etcdlint
