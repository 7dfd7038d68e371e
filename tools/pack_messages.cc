// pack_messages FOLDER OUTPUT: checks the message catalogue, and writes the C++ source of builtInMessages().
// The build runs it. docs/messages.md describes the entries.

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

#include "base/strings.h"
#include "read/document/yaml.h"
#include "read/log/pattern_filter.h"
#include "source/source.h"
#include "source/walk.h"

namespace etcdlint {
namespace {

using Strings = std::vector<std::string>;

void requireKeys(const Value& map, const Strings& required, Strings optional) {
  if (!map.is(Kind::Map)) throw SyntaxError{map.span(), "this must be a map"};
  optional.insert(optional.end(), required.begin(), required.end());
  for (const auto& [key, value] : map.entries()) {
    if (std::ranges::count(optional, key.str()) == 0)
      throw SyntaxError{key.span(), "unknown key '" + key.str() + "'" + didYouMean(key.str(), optional)};
  }
  for (const std::string& key : required) {
    if (map[key].isNull()) throw SyntaxError{map.span(), "'" + key + "' is missing"};
  }
}

// Takes a single value for a list of one.
Values itemsOf(const Value& value) {
  return value.is(Kind::List) || value.isNull() ? value.items() : Values{value};
}

// Returns the C++ literal of a text, which may be absent but not empty.
std::string literalOf(const Value& text) {
  if (!text.isNull() && text.str().empty()) throw SyntaxError{text.span(), "this must be text"};
  return "R\"text(" + text.str() + ")text\"";
}

// Returns the pattern's literal, and adds the names of its groups to `groups`.
std::string checkedPattern(const Value& pattern, std::set<std::string>& groups) {
  const RE2 compiled(pattern.str(), RE2::Quiet);
  if (!compiled.ok()) throw SyntaxError{pattern.span(), "invalid pattern: " + compiled.error()};
  for (const auto& [name, index] : compiled.NamedCapturingGroups()) groups.insert(name);
  return literalOf(pattern);
}

class TableWriter {
 public:
  void add(const Value& entry) {
    requireKeys(entry, {"id", "meaning", "source", "containers", "examples", "nearMisses"},
                {"groups", "timeline", "json", "text", "cause", "fix"});
    if (entry["cause"].isNull() != entry["fix"].isNull())
      throw SyntaxError{entry["id"].span(), "'cause' and 'fix' must be given together"};
    const Value id = entry["id"];
    if (!RE2::FullMatch(id.str(), "[a-z0-9]+(-[a-z0-9]+)*"))
      throw SyntaxError{id.span(), "an id is lower-case words joined by hyphens"};
    if (rows_.contains(id.str())) throw SyntaxError{id.span(), "another message has this id"};
    const Value timeline = entry["timeline"];
    if (!timeline.isNull()) requireKeys(timeline, {"kind"}, {"detail"});
    std::set<std::string> captured;
    const std::string json = jsonForms(entry["json"], captured);
    const std::string text = textForms(entry["text"], captured);
    if (json == "{}" && text == "{}") throw SyntaxError{id.span(), "a message needs 'json' or 'text'"};
    const std::string containers = texts(itemsOf(entry["containers"]));
    const std::string groups = groupNames(entry, captured);
    rows_[id.str()] = "{" +
                      join({literalOf(id), literalOf(entry["meaning"]), containers, groups, json, text,
                            literalOf(entry["cause"]), literalOf(entry["fix"]), literalOf(timeline["kind"]),
                            literalOf(timeline["detail"])},
                           ", ") +
                      "}";
  }

  std::string finish() {
    Strings rows;
    for (const auto& [id, row] : rows_) rows.push_back(row);
    const std::string all = table("Message", rows);
    return fmt::format(
        "#include \"messages/message.h\"\n\nnamespace etcdlint {{\n\n{}\n"
        "std::span<const Message> builtInMessages() {{ return {}; }}\n\n}}\n",
        tables_, all);
  }

 private:
  // Defines an array, and returns an expression for a span of it.
  std::string table(std::string_view type, const Strings& items) {
    if (items.empty()) return "{}";
    std::string name = fmt::format("kTable{}", ++tableCount_);
    tables_ += fmt::format("constexpr {} {}[] = {{\n    {}}};\n", type, name, join(items, ",\n    "));
    return name;
  }

  std::string texts(const Values& values) {
    Strings items;
    for (const Value& value : values) items.push_back(literalOf(value));
    return table("std::string_view", items);
  }

  std::string groupNames(const Value& entry, std::set<std::string> captured) {
    const Entries described = entry["groups"].entries();
    Values names;
    for (const auto& [name, meaning] : described) {
      if (captured.erase(name.str()) == 0) throw SyntaxError{name.span(), "no form captures this group"};
      names.push_back(name);
    }
    if (!captured.empty())
      throw SyntaxError{entry["id"].span(), "'groups' does not describe '" + *captured.begin() + "'"};
    return texts(names);
  }

  std::string textForms(const Value& patterns, std::set<std::string>& groups) {
    Strings items;
    for (const Value& pattern : itemsOf(patterns)) {
      items.push_back(checkedPattern(pattern, groups));
      if (requiredLiteral(pattern.str()).size() < PatternFilter::kMinLiteral)
        throw SyntaxError{pattern.span(), fmt::format("a pattern needs {} bytes of fixed text in a row, or "
                                                      "it would be run on every line of every log",
                                                      PatternFilter::kMinLiteral)};
    }
    return table("std::string_view", items);
  }

  std::string jsonForms(const Value& forms, std::set<std::string>& groups) {
    Strings items;
    for (const Value& form : itemsOf(forms)) {
      requireKeys(form, {"msg"}, {"fields", "quotesObject"});
      const Entries patterns = form["fields"].entries();
      Strings fields;
      for (const auto& [key, pattern] : patterns)
        fields.push_back("{" + literalOf(key) + ", " + checkedPattern(pattern, groups) + "}");
      const std::string msgs = texts(itemsOf(form["msg"]));
      items.push_back(fmt::format("{{{}, {}, {}}}", msgs, table("Message::Field", fields),
                                  form["quotesObject"].isTrue()));
    }
    return table("Message::Json", items);
  }

  std::map<std::string, std::string> rows_;  // By id.
  std::string tables_;
  int tableCount_ = 0;
};

int packMessages(const std::string& folder, const std::string& output) {
  Problems problems;
  TableWriter writer;
  for (const auto& [path, bytes] :
       readFiles(folder, [](std::string_view inner) { return inner.ends_with(".yaml"); }, problems)) {
    for (const Value& document : parseYaml(spanOf(Text::file(path, bytes)), YamlDialect::Rule, problems)) {
      for (const Value& entry : itemsOf(document)) {
        try {
          writer.add(entry);
        } catch (const SyntaxError& error) {
          problems.push_back(problemAt(error));
        }
      }
    }
  }
  for (const Problem& problem : problems)
    fmt::print(stderr, "{}/{}:{}: error: {}\n", folder, problem.file, problem.line, problem.message);
  return problems.empty() && std::ofstream(output) << writer.finish() << std::flush ? 0 : 1;
}

}  // namespace
}  // namespace etcdlint

// NOLINTNEXTLINE(bugprone-exception-escape): an exception fails the build, as it should.
int main(int argc, char** argv) { return argc == 3 ? etcdlint::packMessages(argv[1], argv[2]) : 2; }
