#include "read/document/tree_builder.h"

#include <fmt/core.h>

namespace etcdlint {

void TreeBuilder::failTooDeep(const Span& span) {
  throw SyntaxError{span, fmt::format("nesting is deeper than the limit of {} levels", kMaxNesting)};
}

bool TreeBuilder::expectsKeyOf(std::string_view parentKey) const {
  if (!expectsKey() || open_.size() < 2) return false;
  const Open& parent = open_[open_.size() - 2];
  return parent.isMap && parent.children.back().str() == parentKey;
}

void TreeBuilder::open(bool isMap, Span start) {
  if (open_.size() == kMaxNesting) failTooDeep(start);
  if (expectsKey())
    throw SyntaxError{start, "a key must be plain text; is this a template that was not rendered?"};
  open_.push_back({isMap, std::move(start), {}});
}

void TreeBuilder::add(Value value) {
  ++values_;
  if (values_ > kMaxValues && value.span() &&
      values_ > value.span().text->bytes().size() / kLeastBytesPerValue) {
    throw SyntaxError{value.span(),
                      fmt::format("the file has more values than the limit of {}, or one for each {} bytes",
                                  kMaxValues, kLeastBytesPerValue)};
  }

  (open_.empty() ? documents : open_.back().children).push_back(std::move(value));
}

TreeBuilder::Open TreeBuilder::close() {
  Open collection = std::move(open_.back());
  open_.pop_back();
  return collection;
}

Value TreeBuilder::finish(Open collection) const {
  const bool isNamed = !open_.empty() && open_.back().isMap;
  Span span = isNamed ? open_.back().children.back().span() : collection.start;
  if (!collection.isMap) return Value::list(std::move(collection.children)).at(std::move(span));
  const bool isMetadata = isNamed && open_.back().children.back().str() == "metadata";
  Entries entries;
  entries.reserve(collection.children.size() / 2);
  for (size_t i = 0; i + 1 < collection.children.size(); i += 2) {
    if (isMetadata && collection.children[i].str() == kManagedFields) continue;
    entries.emplace_back(std::move(collection.children[i]), std::move(collection.children[i + 1]));
  }
  return Value::map(std::move(entries)).at(std::move(span));
}

}  // namespace etcdlint
