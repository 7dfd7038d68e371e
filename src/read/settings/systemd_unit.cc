#include "read/settings/systemd_unit.h"

#include <re2/re2.h>

#include <algorithm>
#include <utility>

#include "base/strings.h"

namespace etcdlint {
namespace {

// Expansion stops at this size, so that a long value that is used many times cannot exhaust memory.
constexpr size_t kMaxWordBytes = size_t{64} << 10U;

// Splits the lines into words at blanks outside quotes. Each word keeps its source location.
void addWords(const std::vector<Span>& lines, Values& words) {
  std::string word;
  std::optional<Span> place;
  char quote = 0;
  const auto endWord = [&] {
    if (place)
      words.push_back(Value::string(std::exchange(word, "")).at(*std::exchange(place, std::nullopt)));
  };
  for (const Span& line : lines) {
    const std::string bytes = std::string(line.bytes()) + " ";
    for (size_t i = 0; i < bytes.size(); ++i) {
      if (quote == 0 && isSpace(bytes[i])) {
        endWord();
        continue;
      }
      if (!place) place = spanOf(line.text, line.begin + i, line.begin + i);
      if (bytes[i] == quote || (quote == 0 && (bytes[i] == '"' || bytes[i] == '\''))) {
        quote = quote == 0 ? bytes[i] : '\0';
      } else {
        word += bytes[bytes[i] == '\\' && i + 2 < bytes.size() ? ++i : i];
      }
      place->end = std::min(line.begin + static_cast<uint32_t>(i) + 1, line.end);
    }
  }
  endWord();
}

Value withSpecifiers(const Value& word, std::string_view name) {
  std::string text = replaceAll(replaceAll(word.str(), "%p", name), "%N", name);
  return Value::string(replaceAll(text, "%n", std::string(name) + ".service")).at(word.span());
}

// Returns the pattern of a systemd specifier, such as %H for the host name.
const RE2& specifierPattern() {
  static const RE2 pattern("%[A-Za-z]");
  return pattern;
}

Value variableOfWord(const Value& word) {
  const std::string_view text = word.str();
  const size_t equals = text.find('=');
  return mapOf({{"name", word.slice(text.substr(0, equals))},
                {RE2::PartialMatch(text, specifierPattern()) ? "valueFrom" : "value",
                 word.slice(text.substr(equals + 1))}})
      .at(word.span());
}

// Applies one directive to the service. An empty value resets the directive, as in systemd.
void applyDirective(std::string_view key, Values words, Service& service) {
  if (key == "ExecStart") {
    if (!words.empty()) {
      const std::string& program = words.front().str();
      words.front() =
          words.front().slice(program.substr(std::min(program.find_first_not_of("-@:+!"), program.size())));
    }
    service.command = std::move(words);
  } else if (key == "Environment") {
    if (words.empty()) service.variables.clear();
    for (const Value& word : words) {
      if (contains(word.str(), "=")) service.variables.push_back(variableOfWord(word));
    }
  } else if (key == "EnvironmentFile") {
    if (words.empty()) service.environmentFiles.clear();
    if (!words.empty()) service.environmentFiles.push_back(words.front());
  }
}

}  // namespace

bool isSystemdUnit(std::string_view text) {
  static const RE2 section(R"((?m)^[ \t]*\[Service\][ \t]*$)");
  return contains(text, "[Service]") && RE2::PartialMatch(text, section);
}

void applyUnit(const TextPtr& text, std::string_view name, Service& service) {
  bool isInService = false;
  std::string_view key;
  std::vector<Span> value;
  for (const std::string_view raw : split(text->bytes(), '\n')) {
    std::string_view line = trim(raw);
    if (line.starts_with('#') || line.starts_with(';')) continue;
    if (value.empty()) {
      if (line.starts_with('[')) isInService = line == "[Service]";
      const size_t equals = line.find('=');
      if (!isInService || equals == std::string_view::npos) continue;
      key = trim(line.substr(0, equals));
      line.remove_prefix(equals + 1);
    }
    const bool goesOn = line.ends_with('\\');
    value.push_back(spanOfView(text, line.substr(0, line.size() - (goesOn ? 1 : 0))));
    if (goesOn && raw.end() != std::string_view(text->bytes()).end()) continue;
    Values words;
    addWords(std::exchange(value, {}), words);
    for (Value& word : words) word = withSpecifiers(word, name);
    applyDirective(key, std::move(words), service);
  }
}

Values expandCommand(const Values& command, const Values& variables, bool mayBeMore) {
  static const RE2 wholeWord(R"(\$([A-Za-z_]\w*))");
  static const RE2 inBraces(R"(\$\{([A-Za-z_]\w*)\})");
  const auto valueOf = [&](const std::string& name) {
    const auto last = std::find_if(variables.rbegin(), variables.rend(),
                                   [&name](const Value& entry) { return entry["name"].str() == name; });
    if (last != variables.rend() && (*last)["value"].isString()) return (*last)["value"];
    return Value::string(last != variables.rend() || mayBeMore ? "$(" + name + ")" : "");
  };
  Values words;
  for (const Value& word : command) {
    std::string name;
    if (RE2::FullMatch(word.str(), wholeWord, &name)) {
      const Value value = valueOf(name);
      for (const std::string_view part : split(value.str(), ' ')) {
        if (!part.empty()) words.push_back(value.span() ? value.slice(part) : value.at(word.span()));
      }
      continue;
    }
    std::string text = word.str();
    RE2::GlobalReplace(&text, specifierPattern(), "$(" + std::string(kSpecifierVariable) + ")");
    for (re2::StringPiece rest(word.str());
         RE2::FindAndConsume(&rest, inBraces, &name) && text.size() < kMaxWordBytes;)
      text = replaceAll(text, "${" + name + "}", valueOf(name).str());
    words.push_back(Value::string(text).at(word.span()));
  }
  return words;
}

}  // namespace etcdlint
