#pragma once

#include <memory>
#include <set>
#include <string>
#include <string_view>

#include "value/value.h"

// The static types of expressions. A Type is a plain value whose shared parts are immutable, so it may be
// read from any thread.

namespace etcdlint::cel {

// The strings that are valid in some place, such as the values of an enumerated field.
struct Vocabulary {
  enum class Of : uint8_t { Values, Flags, Groups };

  Of of = Of::Values;
  std::set<std::string> words;

  // Returns the error message for a word that is not in the vocabulary.
  std::string complaintAbout(const std::string& word) const;
};

using VocabularyPtr = std::shared_ptr<const Vocabulary>;

enum class Nullness : uint8_t {
  Never,
  Guarded,  // The declaration allows null, but a condition has ruled it out.
  Possible,
};

struct Type {
  // The type of a value that is not checked.
  static constexpr std::string_view kDyn = "dyn";
  // The type of an empty list's items and, if it may be null, of `null`. It fits every other type.
  static constexpr std::string_view kNothing = "nothing";
  // The type of a `? :` whose branches have different types. Such a value can only be printed or located.
  static constexpr std::string_view kMixed = "mixed";

  std::string name = std::string(kDyn);  // As in Field::type, without the parts below.
  Nullness nullness = Nullness::Never;
  std::shared_ptr<const Type> element;  // For "list" and "optional".
  VocabularyPtr vocabulary;             // The values that a string can have.
  Values literals;                      // A string is one of these literals, if there are any.
  VocabularyPtr groups;                 // The capture groups of a log search, if they are known.
  std::set<std::string> guardedFields;  // Chains such as ".member.node" that a filter proved not null.
  std::shared_ptr<const SyntaxError> conflict;  // For kMixed: the error to report if the value is used.
  // False if the type was read from the model's declarations alone, with no operator or function between.
  bool isInferred = false;

  bool is(std::string_view other) const { return name == other; }
  // Returns whether the value could have any type.
  bool isOpen() const { return is(kDyn) || is(kNothing); }
  bool isNullLiteral() const { return is(kNothing) && nullness == Nullness::Possible; }
  // Returns the type of a list's items or of an optional's content, and `dyn` for any other type.
  Type item() const;
  // Returns the type as a message names it, such as "list<Node>".
  std::string text() const;
};

Type namedType(std::string_view name);
// Returns `list<element>` or `optional<element>`.
Type containerType(std::string_view name, Type element);

// Parses a type as Field::type writes it. `flags` and `groups` give the meaning of `flag` and `group`, which
// are plain strings without them.
Type parseType(std::string_view text, const VocabularyPtr& flags = {}, const VocabularyPtr& groups = {});

Type typeOfValue(const Value& value);

// Returns a type that covers both, which is `dyn` if they have nothing in common.
Type commonType(const Type& a, const Type& b);

// Returns whether values of the two types can be equal, other than by both being null.
bool canBeEqual(const Type& a, const Type& b);

// Returns whether `<` applies to values of this type.
bool isOrdered(const Type& type);

}  // namespace etcdlint::cel
