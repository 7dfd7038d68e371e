#include "cel/type.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "base/strings.h"
#include "value/record.h"

namespace etcdlint::cel {
namespace {

// These limits keep each operation on a type cheap. Beyond them, a type says less about its value.
constexpr int kDeepestType = 8;
constexpr size_t kMostLiterals = 64;
constexpr size_t kMostJoinedWords = 256;

int depthOf(const Type& type) { return type.element ? depthOf(*type.element) + 1 : 0; }

bool isNumeric(const Type& type) { return type.is("int") || type.is("uint") || type.is("double"); }

VocabularyPtr unionOf(const VocabularyPtr& a, const VocabularyPtr& b) {
  if (a == b) return a;
  if (!a || !b || a->of != b->of || a->words.size() + b->words.size() > kMostJoinedWords) return nullptr;
  auto both = std::make_shared<Vocabulary>(*a);
  both->words.insert(b->words.begin(), b->words.end());
  return both;
}

}  // namespace

std::string Vocabulary::complaintAbout(const std::string& word) const {
  const std::vector<std::string> candidates(words.begin(), words.end());
  std::string hint = didYouMean(word, candidates);
  if (of == Of::Flags) return fmt::format("'{}' is not a flag of any etcd release{}", word, hint);
  if (hint.empty() && !words.empty())
    hint = fmt::format("; the {} are '{}'", of == Of::Groups ? "groups" : "values", join(candidates, "', '"));
  return of == Of::Groups ? fmt::format("the signature has no capture group '{}'{}", word, hint)
                          : fmt::format("this value is never '{}'{}", word, hint);
}

Type Type::item() const {
  Type result = element ? *element : Type();
  result.isInferred = result.isInferred || isInferred;
  return result;
}

std::string Type::text() const {
  if (is(kNothing)) return isNullLiteral() ? "null" : std::string(kDyn);
  return element && !element->isOpen() ? fmt::format("{}<{}>", name, element->text()) : name;
}

Type namedType(std::string_view name) {
  Type type;
  type.name = name;
  return type;
}

Type containerType(std::string_view name, Type element) {
  Type type = namedType(name);
  if (depthOf(element) < kDeepestType) type.element = std::make_shared<Type>(std::move(element));
  return type;
}

Type parseType(std::string_view text, const VocabularyPtr& flags, const VocabularyPtr& groups) {
  const DeclaredType declared(text);
  Type type = declared.element.empty()
                  ? namedType(declared.name)
                  : containerType(declared.name, parseType(declared.element, flags, groups));
  if (declared.isNullable && !type.is(Type::kDyn)) type.nullness = Nullness::Possible;
  if (declared.isFlag) type.vocabulary = flags;
  if (declared.isGroup) type.vocabulary = groups;
  if (!declared.values.empty()) {
    auto vocabulary = std::make_shared<Vocabulary>();
    for (const std::string_view value : declared.values) vocabulary->words.emplace(value);
    type.vocabulary = std::move(vocabulary);
  }
  return type;
}

Type typeOfValue(const Value& value) {
  Type type = namedType(value.typeName());
  if (value.isNull()) {
    type = namedType(Type::kNothing);
    type.nullness = Nullness::Possible;
  } else if (value.is(Kind::List)) {
    Type element = namedType(Type::kNothing);
    for (const Value& item : value.items()) element = commonType(element, typeOfValue(item));
    type = containerType("list", std::move(element));
  }
  type.isInferred = true;
  return type;
}

Type commonType(const Type& a, const Type& b) {
  Type common;
  if (a.is(Type::kNothing) || b.is(Type::kNothing)) {
    common = a.is(Type::kNothing) ? b : a;
  } else if (a.name == b.name) {
    common = a.element && b.element ? containerType(a.name, commonType(*a.element, *b.element))
                                    : namedType(a.name);
    common.vocabulary = unionOf(a.vocabulary, b.vocabulary);
    common.groups = unionOf(a.groups, b.groups);
    common.conflict = a.conflict;
    if (!a.literals.empty() && !b.literals.empty() &&
        a.literals.size() + b.literals.size() <= kMostLiterals) {
      common.literals = a.literals;
      common.literals.insert(common.literals.end(), b.literals.begin(), b.literals.end());
    }
    std::ranges::set_intersection(a.guardedFields, b.guardedFields,
                                  std::inserter(common.guardedFields, common.guardedFields.end()));
  }
  if (!common.is(Type::kDyn)) common.nullness = std::max(a.nullness, b.nullness);
  common.isInferred = true;
  return common;
}

bool canBeEqual(const Type& a, const Type& b) {
  if (a.isOpen() || b.isOpen() || a.is(Type::kMixed) || b.is(Type::kMixed)) return true;
  if (isNumeric(a) && isNumeric(b)) return true;
  return a.name == b.name && (!a.element || !b.element || canBeEqual(*a.element, *b.element));
}

bool isOrdered(const Type& type) {
  return type.isOpen() || isNumeric(type) || type.is("bool") || type.is("string") || type.is("bytes") ||
         type.is("timestamp") || type.is("duration");
}

}  // namespace etcdlint::cel
