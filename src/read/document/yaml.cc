#include "read/document/yaml.h"

#include <fmt/core.h>
#include <yaml.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/bytes.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "read/document/tree_builder.h"
#include "read/document/yaml_scalar.h"
#include "value/print.h"

namespace etcdlint {
namespace {

constexpr size_t kMaxErrorsPerFile = 10;

std::string_view view(const yaml_char_t* text, size_t size) {
  return {reinterpret_cast<const char*>(text), size};
}

std::string_view view(const yaml_char_t* text) {
  return text != nullptr ? reinterpret_cast<const char*>(text) : std::string_view();
}

struct Event : yaml_event_t {
  Event() : yaml_event_t() {}
  Event(const Event&) = delete;
  Event& operator=(const Event&) = delete;
  ~Event() { yaml_event_delete(this); }
};

// Converts libyaml's character offsets to the byte offsets that spans use. Marks arrive almost in order, so a
// moving cursor is fast enough.
class ByteOffsets {
 public:
  explicit ByteOffsets(std::string_view text) : text_(text), isAscii_(countCharacters(text) == text.size()) {}

  size_t of(const yaml_mark_t& mark) {
    if (isAscii_) return mark.index;
    while (character_ < mark.index && byte_ < text_.size()) {
      ++byte_;
      if (byte_ == text_.size() || !isContinuationByte(text_[byte_])) ++character_;
    }
    while (character_ > mark.index && byte_ > 0) {
      if (!isContinuationByte(text_[--byte_])) --character_;
    }
    return byte_;
  }

 private:
  std::string_view text_;
  bool isAscii_;
  size_t character_ = 0;
  size_t byte_ = 0;
};

// Scrubbers write ***HIDDEN*** without quotes, which YAML would read as an invalid alias.
constexpr std::string_view kMask = "***";
constexpr std::string_view kReadableMask = "~**";

class YamlParser {
 public:
  YamlParser(const Span& source, YamlDialect dialect, size_t& aliasedValues)
      : source_(source), dialect_(dialect), offsets_(source.bytes()), aliasedValues_(aliasedValues) {
    yaml_parser_initialize(&parser_);
    yaml_parser_set_encoding(&parser_, YAML_UTF8_ENCODING);
    if (dialect == YamlDialect::Kubernetes && contains(source.bytes(), kMask))
      unmasked_ = replaceAll(source.bytes(), kMask, kReadableMask);
    const std::string_view bytes = unmasked_.empty() ? source.bytes() : unmasked_;
    yaml_parser_set_input_string(&parser_, unsignedBytes(bytes), bytes.size());
  }
  YamlParser(const YamlParser&) = delete;
  YamlParser& operator=(const YamlParser&) = delete;
  ~YamlParser() { yaml_parser_delete(&parser_); }

  // Adds each document once it has ended. Throws SyntaxError.
  void run(Values& documents) {
    for (;;) {
      Event event;
      if (yaml_parser_parse(&parser_, &event) == 0) failParsing();
      switch (event.type) {
        case YAML_STREAM_END_EVENT: return;
        case YAML_DOCUMENT_END_EVENT: documents.push_back(std::exchange(tree_.documents, {}).front()); break;
        case YAML_SCALAR_EVENT:
          if (!skipsManagedFields(event)) addScalar(event);
          break;
        case YAML_ALIAS_EVENT: addAlias(event); break;
        case YAML_SEQUENCE_START_EVENT:
          open(false, event, event.data.sequence_start.anchor, event.data.sequence_start.tag);
          break;
        case YAML_MAPPING_START_EVENT:
          open(true, event, event.data.mapping_start.anchor, event.data.mapping_start.tag);
          break;
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT: close(); break;
        default: break;
      }
    }
  }

 private:
  // An anchored value, with how many values it holds and how deep it is.
  struct Anchored {
    Value value;
    size_t size = 1;
    size_t height = 0;
  };

  struct Pending {
    std::string anchor;
    size_t valuesBefore;
    size_t height = 1;
  };

  Span spanAt(size_t begin, size_t end) const {
    return spanOf(source_.text, source_.begin + begin, source_.begin + end);
  }

  Span spanOfEvent(const Event& event) {
    const size_t begin = offsets_.of(event.start_mark);
    return spanAt(begin,
                  std::max(offsets_.of(event.end_mark), begin + (event.type == YAML_SCALAR_EVENT ? 0 : 1)));
  }

  [[noreturn]] void failParsing() {
    const size_t at =
        parser_.error == YAML_READER_ERROR ? parser_.problem_offset : offsets_.of(parser_.problem_mark);
    std::string message =
        fmt::format("invalid YAML: {}", parser_.problem != nullptr ? parser_.problem : "out of memory");
    if (parser_.context != nullptr) {
      const size_t start = offsets_.of(parser_.context_mark);
      message += fmt::format(", {} from line {}", parser_.context, Text::locate(spanAt(start, start)).line);
    }
    const std::string_view there = source_.bytes().substr(std::min(at, source_.bytes().size()), 1);
    if (there == "\t") message += "; indent with spaces, not tabs";
    if (there.empty()) message += "; the text seems to be cut off";
    if (dialect_ == YamlDialect::Rule && parser_.context != nullptr &&
        std::string_view(parser_.context).ends_with("tag")) {
      message += "; put an expression that starts with '!' in quotes";
    }
    throw SyntaxError{spanAt(at, at + 1), message};
  }

  // Skips `metadata.managedFields` without building its values, which are a third of all the values in a
  // dump.
  bool skipsManagedFields(const Event& key) {
    if (dialect_ != YamlDialect::Kubernetes ||
        view(key.data.scalar.value, key.data.scalar.length) != kManagedFields ||
        !tree_.expectsKeyOf("metadata")) {
      return false;
    }
    size_t depth = 0;
    do {
      Event event;
      if (yaml_parser_parse(&parser_, &event) == 0) failParsing();
      if (event.type == YAML_SEQUENCE_START_EVENT || event.type == YAML_MAPPING_START_EVENT) ++depth;
      if (event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT) --depth;
      if (depth > kMaxNesting) TreeBuilder::failTooDeep(spanOfEvent(event));
    } while (depth > 0);
    return true;
  }

  void refuseTag(const yaml_char_t* tag, const Span& span) const {
    if (tag == nullptr || dialect_ != YamlDialect::Rule) return;
    throw SyntaxError{span, "YAML reads a leading '!' as a tag; put the expression in quotes"};
  }

  void addScalar(const Event& event) {
    const auto& scalar = event.data.scalar;
    Span span = spanOfEvent(event);
    refuseTag(scalar.tag, span);
    std::string_view text = view(scalar.value, scalar.length);
    const std::string restored = unmasked_.empty() ? "" : replaceAll(text, kReadableMask, kMask);
    if (!restored.empty()) text = restored;
    const std::string_view tag = view(scalar.tag);
    const bool isTyped = tag.empty() ? scalar.style == YAML_PLAIN_SCALAR_STYLE
                                     : tag == YAML_INT_TAG || tag == YAML_BOOL_TAG || tag == YAML_FLOAT_TAG ||
                                           tag == YAML_NULL_TAG;
    const bool isKey = tree_.expectsKey();
    Value value =
        isTyped && !(isKey && dialect_ == YamlDialect::Rule) ? typedScalar(text) : Value::string(text);
    // In a rule, `n` or `on` is a name in an expression.
    if (dialect_ == YamlDialect::Rule && value.is(Kind::Bool) && text.size() <= 3)
      value = Value::string(text);
    if (tag == "tag:yaml.org,2002:binary") value = Value::string(decodeBase64(text).value_or(""));
    if (isKey && !value.isString())
      value = Value::string(value.isNull() ? std::string(text) : toProse(value));
    value = std::move(value).at(std::move(span));
    const size_t size = 1 + text.size() / kBytesPerAliasedValue;
    if (scalar.anchor != nullptr) anchors_[std::string(view(scalar.anchor))] = {value, size};
    values_ += size;
    tree_.add(std::move(value));
  }

  void addAlias(const Event& event) {
    const Span span = spanOfEvent(event);
    const auto found = anchors_.find(std::string(view(event.data.alias.anchor)));
    if (found == anchors_.end()) {
      throw SyntaxError{
          span, "invalid YAML: the alias has no anchor before it; put text that starts with '*' in quotes"};
    }
    const Anchored& target = found->second;
    values_ += target.size;
    aliasedValues_ += target.size;
    if (aliasedValues_ > kMaxAliasedValues || tree_.depth() + target.height > kMaxNesting) {
      throw SyntaxError{span, fmt::format("aliases expand past the limit of {} values or {} levels",
                                          kMaxAliasedValues, kMaxNesting)};
    }
    if (tree_.expectsKey() && !target.value.isString()) throw SyntaxError{span, "a key must be plain text"};
    noteHeight(target.height);
    tree_.add(target.value);
  }

  void noteHeight(size_t childHeight) {
    if (!pending_.empty()) pending_.back().height = std::max(pending_.back().height, childHeight + 1);
  }

  void open(bool isMap, const Event& event, const yaml_char_t* anchor, const yaml_char_t* tag) {
    const Span span = spanOfEvent(event);
    refuseTag(tag, span);
    tree_.open(isMap, span);
    pending_.push_back({std::string(view(anchor)), values_++});
  }

  void close() {
    TreeBuilder::Open collection = tree_.close();
    if (collection.isMap) {
      if (dialect_ == YamlDialect::Rule) refuseRepeatedKeys(collection.children);
      applyMerges(collection.children);
    }
    Value value = tree_.finish(std::move(collection));
    const Pending ended = std::move(pending_.back());
    pending_.pop_back();
    noteHeight(ended.height);
    if (!ended.anchor.empty()) anchors_[ended.anchor] = {value, values_ - ended.valuesBefore, ended.height};
    tree_.add(std::move(value));
  }

  static void refuseRepeatedKeys(const Values& children) {
    std::set<std::string_view> seen;
    for (size_t i = 0; i < children.size(); i += 2) {
      if (!seen.insert(children[i].str()).second) {
        throw SyntaxError{children[i].span(), fmt::format("duplicate key '{}'", children[i].str())};
      }
    }
  }

  // Puts the entries that `<<` names in front, so that the map's own keys and earlier sources win.
  static void applyMerges(Values& children) {
    for (size_t i = 0; i < children.size(); i += 2) {
      if (children[i].span().bytes() != "<<") continue;
      const Value merged = children[i + 1];
      const Values sources = merged.is(Kind::List) ? merged.items() : Values{merged};
      const auto place = children.begin() + static_cast<ptrdiff_t>(i);
      children.erase(place, place + 2);
      Values inherited;
      for (auto source = sources.rbegin(); source != sources.rend(); ++source) {
        for (const auto& [key, value] : source->entries()) inherited.insert(inherited.end(), {key, value});
      }
      children.insert(children.begin(), inherited.begin(), inherited.end());
      return;
    }
  }

  Span source_;
  YamlDialect dialect_;
  ByteOffsets offsets_;
  std::string unmasked_;  // The text that libyaml reads, if it differs from the source.
  yaml_parser_t parser_{};
  TreeBuilder tree_;
  std::vector<Pending> pending_;
  std::map<std::string, Anchored> anchors_;
  size_t values_ = 0;
  size_t& aliasedValues_;
};

}  // namespace

Values parseYaml(const Span& source, YamlDialect dialect, Problems& problems) {
  Values documents;
  size_t aliasedValues = 0;
  Span rest = source;
  for (size_t errors = 0; errors < kMaxErrorsPerFile; ++errors) {
    try {
      YamlParser(rest, dialect, aliasedValues).run(documents);
      break;
    } catch (const SyntaxError& error) {
      problems.push_back(problemAt(error));
      const size_t next =
          rest.bytes().find("\n---", std::max(error.span.begin, rest.begin + 1) - rest.begin - 1);
      if (next == std::string_view::npos) break;
      rest = spanOf(rest.text, rest.begin + next + 1, rest.end);
    }
  }
  return documents;
}

}  // namespace etcdlint
