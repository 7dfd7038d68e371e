#include "read/shell/shell_trace.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "base/strings.h"
#include "read/shell/shell_syntax.h"

namespace etcdlint::shell {
namespace {

// This limit stops a script that repeatedly doubles a value from exhausting memory.
constexpr size_t kMaxValueBytes = size_t{16} << 10U;

// Returns true for a variable that the shell, the image or the kubelet sets, so that no pod's `env` needs to.
bool isAlwaysSet(const std::string& name) {
  static const RE2 pattern(
      "_|BASH.*|E?UID|EPOCH\\w+|FUNCNAME|HOME|HOSTNAME|HOSTTYPE|IFS|LANG|LINENO|MACHTYPE|OLDPWD|OPTARG|"
      "OPTIND|"
      "OSTYPE|PATH|PIPESTATUS|PPID|PS4|PWD|S?RANDOM|REPLY|SECONDS|SHELL|SHELLOPTS|SHLVL|TERM|container|"
      "\\w+_SERVICE_(?:HOST|PORT\\w*)|(?:KUBERNETES|ETCD)_PORT\\w*");
  return RE2::FullMatch(name, pattern);
}

bool isName(std::string_view text) {
  return !text.empty() && !isDigit(text.front()) && std::ranges::all_of(text, isWordCharacter);
}

// Returns the NAME of NAME=value or NAME+=value, or an empty string if the word is not an assignment.
std::string assignedName(const Word& word) {
  if (word.parts.empty() || word.parts[0].type != Part::Type::Literal) return "";
  const std::string& text = word.parts[0].text;
  std::string name = text.substr(0, text.find('='));
  if (name.size() == text.size()) return "";
  if (name.ends_with('+')) name.pop_back();
  return isName(name) ? name : "";
}

Value runTimeValue() { return Value::unknown(kRunTimeValues); }

class Tracer {
 public:
  Tracer(Environment environment, bool failsOnUnset, const std::vector<std::string_view>& programs)
      : set_(std::move(environment)), failsOnUnset_(failsOnUnset), programs_(programs) {
    for (const auto& [name, value] : set_.variables) exported_.insert(name);
  }

  Trace run(const std::vector<Command>& commands) {
    for (const Command& command : commands) {
      command_ = &command;
      step(command);
    }
    // A function's body runs later, so any assignment in the script may come before it.
    for (const size_t index : readsInFunctions_) {
      Read& read = trace_.reads[index];
      if (!read.isDefined.isTrue()) read.isDefined = isDefined(read.name.str());
    }
    return std::move(trace_);
  }

 private:
  void step(const Command& command) {
    for (const Word& word : command.otherWords) expand(word.parts);
    const auto first =
        std::ranges::find_if(command.words, [](const Word& word) { return assignedName(word).empty(); });
    std::map<std::string, Value> prefixes;
    for (auto word = command.words.begin(); word != first; ++word) {
      const Value value = assignedValue(*word);
      prefixes[assignedName(*word)] = value;
      if (first == command.words.end()) assign(assignedName(*word), value, word->span);
    }
    const std::vector<Word> words(first, command.words.end());
    if (words.empty() || runBuiltin(words)) return;

    const size_t readsBefore = lenientReads_.size();
    Call call;
    for (const Word& word : words) addArguments(word, call.arguments);
    call = unwrap(std::move(call));
    if (std::ranges::count(programs_, programOf(call)) == 0) return;
    trace_.reads.insert(trace_.reads.end(), lenientReads_.begin() + static_cast<ptrdiff_t>(readsBefore),
                        lenientReads_.end());
    // The number of calls is limited, because each call has a copy of the variables.
    constexpr size_t kMaxCalls = 100;
    if (trace_.calls.size() == kMaxCalls) throw SyntaxError{{}, "too many calls"};
    call.environment.variables.merge(prefixes);
    call.environment.isOpen = set_.isOpen;
    call.environment.unreadSource = set_.unreadSource;
    for (const auto& [name, value] : set_.variables) {
      if (exported_.contains(name)) call.environment.variables.emplace(name, value);
    }
    trace_.calls.push_back(std::move(call));
  }

  bool runBuiltin(const std::vector<Word>& words) {
    const std::string_view name = words.front().plain();
    if (name == "export" || name == "declare" || name == "local" || name == "readonly" || name == "typeset") {
      declare(words, name == "export");
      return true;
    }
    if (name == "source" || name == ".") source(words);
    if (name == "eval") set_.isOpen = true;
    for (size_t i = 1; i < words.size(); ++i) {
      const std::string text(words[i].plain());
      const std::string_view before = words[i - 1].plain();
      if (name == "set") setOption(before, text);
      if (!isName(text)) continue;
      const bool fillsIt = name == "read" || name == "mapfile" || name == "readarray" || name == "getopts" ||
                           (name == "for" && i == 1) || (name == "printf" && before == "-v");
      if (fillsIt) assign(text, runTimeValue(), words[i].span);
      if ((name == "[" || name == "test") && before == "-v") tested_.insert(text);
      if (name == "unset" && !command_->isConditional && !command_->isInSubshell) set_.variables.erase(text);
    }
    return false;
  }

  void source(const std::vector<Word>& words) {
    const Value entries =
        words.size() > 1 && set_.readFile ? set_.readFile(std::string(words[1].plain())) : Value();
    set_.isOpen = set_.isOpen || !entries.is(Kind::List);
    for (const Value& entry : entries.items()) {
      const Value name = entry["name"];
      assign(name.str(), entry["value"].isString() ? entry["value"] : runTimeValue().at(entry.span()),
             name.span());
      if (entry["isExported"].isTrue()) exported_.insert(name.str());
    }
  }

  void setOption(std::string_view before, std::string_view word) {
    if (command_->isInSubshell || command_->isInFunction) return;
    const bool isFlags = (word.starts_with('-') || word.starts_with('+')) && !word.starts_with("--");
    if (isFlags && contains(word, "u")) failsOnUnset_ = word.starts_with('-');
    if (isFlags && contains(word, "a")) exportsAll_ = word.starts_with('-');
    if (word == "allexport") exportsAll_ = before.starts_with('-');
    if (word == "nounset") failsOnUnset_ = before.starts_with('-');
  }

  void declare(const std::vector<Word>& words, bool exports) {
    for (size_t i = 1; i < words.size(); ++i) {
      const Word& word = words[i];
      const std::string name = assignedName(word);
      if (word.plain().starts_with('-')) {
        exports = exports || contains(word.plain(), "x");
      } else if (!name.empty()) {
        assign(name, assignedValue(word), word.span);
      } else if (!isName(word.plain())) {
        expand(word.parts);
        set_.isOpen = true;
      }
      if (exports) exported_.insert(name.empty() ? std::string(word.plain()) : name);
    }
  }

  Value assignedValue(const Word& word) {
    const Argument whole = expand(word.parts);
    const std::string& text = whole.text.str();
    const size_t equals = text.find('=');
    if (!whole.isWhole || equals == std::string::npos || text[equals - 1] == '+')
      return runTimeValue().at(word.span);
    return Value::string(text.substr(equals + 1)).at(word.span);
  }

  void assign(const std::string& name, const Value& value, const Span& span) {
    const bool isCertain = !command_->isConditional && !command_->isInSubshell;
    set_.variables[name] = isCertain ? value : runTimeValue().at(span);
    if (exportsAll_) exported_.insert(name);
    if (everAssigned_.insert(name).second) trace_.assigned.push_back(Value::string(name).at(span));
  }

  Value isDefined(const std::string& name) const {
    if (set_.variables.contains(name) || isAlwaysSet(name)) return Value::boolean(true);
    return set_.isOpen ? runTimeValue() : Value::boolean(false);
  }

  void noteRead(const Part& part) {
    if (command_->isConditional && tested_.contains(part.text)) return;
    const Read read{Value::string(part.text).at(part.span), isDefined(part.text)};
    // The scripts of OpenShift's operator need their NODE_ variables, even without `set -u`.
    if (!failsOnUnset_ && !part.modifier.ends_with('?') && !part.text.starts_with("NODE_")) {
      lenientReads_.push_back(read);
      return;
    }
    if (command_->isInFunction) readsInFunctions_.push_back(trace_.reads.size());
    trace_.reads.push_back(read);
  }

  Value valueOf(const Part& part) {
    const auto found = set_.variables.find(part.text);
    Value value = found != set_.variables.end() ? found->second : runTimeValue();
    const char operation = part.modifier.empty() ? '?' : part.modifier.back();
    if (operation == '?' || operation == '#') {
      noteRead(part);
      return operation == '?' ? value : runTimeValue();
    }
    tested_.insert(part.text);
    const bool isUnset = isDefined(part.text).isFalse() ||
                         (part.modifier.starts_with(':') && value.isString() && value.str().empty());
    if (!isUnset && value.isUnknown()) return value;
    if (isUnset == (operation == '+')) return operation == '+' ? Value::string("") : value;
    const Argument other = expand(part.argument);
    value = other.isWhole ? other.text : runTimeValue();
    if (operation == '=') assign(part.text, value, part.span);
    return value;
  }

  Argument expand(const std::vector<Part>& parts) {
    std::string text;
    bool isWhole = true;
    for (const Part& part : parts) {
      const Value value = part.type == Part::Type::Literal    ? Value::string(part.text)
                          : part.type == Part::Type::Variable ? valueOf(part)
                                                              : runTimeValue();
      isWhole = isWhole && value.isString() && text.size() + value.str().size() <= kMaxValueBytes;
      if (isWhole) text += value.str();
    }
    return {Value::string(text), isWhole};
  }

  // Adds a word's arguments. A word that is just an unquoted variable is split at blanks, as in a shell.
  void addArguments(const Word& word, std::vector<Argument>& arguments) {
    const Argument whole = expand(word.parts);
    const bool splits =
        word.parts.size() == 1 && word.parts[0].type == Part::Type::Variable && !word.parts[0].isQuoted;
    if (!splits || !whole.isWhole) {
      arguments.push_back({whole.text.at(word.span), whole.isWhole});
      return;
    }
    const std::string spaced = replaceAll(replaceAll(whole.text.str(), "\n", " "), "\t", " ");
    for (const std::string_view piece : split(spaced, ' ')) {
      if (!piece.empty()) arguments.push_back({Value::string(piece).at(word.span)});
    }
  }

  Environment set_;
  std::set<std::string> exported_;
  std::set<std::string> tested_;  // The script has tested whether these are set.
  std::set<std::string> everAssigned_;
  bool failsOnUnset_;
  bool exportsAll_ = false;
  const std::vector<std::string_view>& programs_;
  const Command* command_ = nullptr;
  std::vector<Read> lenientReads_;  // These matter only as arguments of one of the programs.
  std::vector<size_t> readsInFunctions_;
  Trace trace_;
};

}  // namespace

Trace traceScript(const TextPtr& script, Environment environment, bool failsOnUnset,
                  const std::vector<std::string_view>& programs) {
  try {
    return Tracer(std::move(environment), failsOnUnset, programs).run(parseScript(script));
  } catch (const SyntaxError&) {
    return {{}, {}, {}, false};
  }
}

Call unwrap(Call call) {
  static const std::set<std::string> wrappers = {"exec",  "nice", "ionice",  "env",
                                                 "nohup", "chrt", "taskset", "go-runner"};
  std::vector<Argument>& arguments = call.arguments;
  while (wrappers.contains(programOf(call))) {
    auto next = arguments.begin() + 1;
    for (; next != arguments.end(); ++next) {
      const std::string& text = next->text.str();
      const size_t equals = text.find('=');
      if (equals != std::string::npos && isName(std::string_view(text).substr(0, equals))) {
        call.environment.variables[text.substr(0, equals)] =
            next->isWhole ? next->text.slice(std::string_view(text).substr(equals + 1)) : runTimeValue();
      } else if (!text.starts_with('-') && (text.empty() || !isDigit(text.front()))) {
        break;
      }
    }
    arguments.erase(arguments.begin(), next);
  }
  return call;
}

std::string programOf(const Call& call) {
  if (call.arguments.empty() || !call.arguments.front().isWhole) return "";
  const std::string& path = call.arguments.front().text.str();
  return path.substr(path.rfind('/') + 1);
}

}  // namespace etcdlint::shell
