#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/lazy.h"
#include "cel/ast.h"
#include "cel/names.h"
#include "distribution/collection.h"

namespace etcdlint {

// A CEL expression from a rule, parsed once.
struct Expression {
  Lazy<cel::Expr> tree;
  std::string type;  // Empty unless it was read in full.
  Span span;         // All of its text.
};

// Text with {{ expressions }}: literals[0], holes[0], literals[1], and so on.
struct TextTemplate {
  std::vector<std::string> literals;
  std::vector<Expression> holes;
  std::string source;
};

struct TextCase {
  std::optional<Expression> when;
  TextTemplate text;
};

// Alternative texts. The first one whose `when` is absent or proven true is used.
using TextCases = std::vector<TextCase>;

// The format of rule files that this release writes about. It reads all earlier ones too.
inline constexpr int64_t kRuleFormatVersion = 2;

// A run uses a small part of the built-in rules, and the project's tests read them all in full. So a run
// reads them quickly: it leaves out their tests, checks no name, and compiles an expression or a pattern on
// its first use.
enum class Reading : uint8_t { Full, Quick };

// Parses expressions against the names in force, and notes the objects that they ask for.
class ExpressionReader {
 public:
  // Starts with the names that every expression sees. `collections` must outlive the reader.
  explicit ExpressionReader(std::vector<Collection>& collections, Reading reading = Reading::Full,
                            int64_t formatVersion = 1);

  int64_t formatVersion() const { return formatVersion_; }

  void declare(const std::string& name, const std::string& type) {
    if (reading_ == Reading::Full) declarations_.variables[name] = type;
  }
  bool isDeclared(const std::string& name) const { return declarations_.variables.contains(name); }

  // These throw SyntaxError.
  Expression read(const Span& text) const;
  Expression read(const Value& scalar) const;
  TextTemplate readTemplate(const Value& scalar) const;
  // Reads one template, or a list of `{when, text}`. If `needsDefault`, the last case must have no `when`.
  TextCases readTextCases(const Value& value, bool needsDefault) const;
  // Reads `{cases: [...]}` as one expression.
  Expression readValueCases(const Value& value) const;

 private:
  cel::Declarations declarations_;
  std::vector<Collection>* collections_;
  Reading reading_;
  int64_t formatVersion_;
};

// What `objects(apiVersion, kind)` or `objects(apiVersion, kind, namespace)` asks for; nothing for other
// arguments.
std::optional<Collection> collectionOf(const Values& arguments);
inline constexpr const char* kObjectsUsage =
    "objects() takes literal strings: an apiVersion, a kind and perhaps a namespace";

}  // namespace etcdlint
