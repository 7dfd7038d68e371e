#include "model/config/container.h"

#include <re2/re2.h>

#include <set>

#include "base/strings.h"
#include "distribution/missing.h"
#include "read/document/objects.h"
#include "source/path.h"
#include "value/print.h"

namespace etcdlint {
namespace {

// A value that refers to earlier ones can grow exponentially. Above this size it is left unknown.
constexpr size_t kMaxExpandedBytes = size_t{256} << 10U;

// Returns the names in $(NAME), which the kubelet replaces if the container declares them. "$$" escapes one.
std::set<std::string> kubeletReferences(std::string_view text) {
  static const RE2 pattern(R"(\$\$|\$\(([A-Za-z_]\w*)\))");
  std::set<std::string> names;
  re2::StringPiece rest(text);
  for (std::string name; contains(text, "$(") && RE2::FindAndConsume(&rest, pattern, &name);) {
    if (!name.empty()) names.insert(name);
  }
  return names;
}

bool fitsAfterExpansion(std::string_view text, const Value& value) {
  return value.isString() &&
         value.str().size() * static_cast<size_t>(std::ranges::count(text, '$')) < kMaxExpandedBytes;
}

Value scalarText(const Value& value) {
  return value.isString() ? value : Value::string(value.isNull() ? "" : toProse(value)).at(value.span());
}

shell::Argument expandArgument(const Value& written, const shell::Environment& environment) {
  std::string text = scalarText(written).str();
  size_t known = std::string::npos;
  for (const std::string& name : kubeletReferences(written.str())) {
    const auto found = environment.variables.find(name);
    if (found != environment.variables.end() && fitsAfterExpansion(text, found->second)) {
      text = replaceAll(text, "$(" + name + ")", found->second.str());
    } else if (found != environment.variables.end() || environment.isOpen) {
      known = 0;
    }
  }
  if (known == 0) known = text.find("$(");
  return {Value::string(text.substr(0, known)).at(written.span()), known == std::string::npos};
}

TextPtr expandScript(const Value& script, const shell::Environment& environment) {
  TextPtr text = textOf(script);
  for (const std::string& name : kubeletReferences(script.str())) {
    const auto found = environment.variables.find(name);
    if (found == environment.variables.end()) continue;
    const bool isKnown = fitsAfterExpansion(text->bytes(), found->second);
    text = Text::substituted(text, "$(" + name + ")", isKnown ? found->second.str() : "${" + name + "}");
  }
  return text;
}

// Returns the trace of the script in `sh [-options] -c SCRIPT`, or nothing if the command is not a shell.
std::optional<shell::Trace> traceIfShell(const Values& words, const shell::Environment& environment,
                                         std::string_view program) {
  static const RE2 shellName(R"((?:.*/)?(?:ba|da|a)?sh)");
  if (words.empty() || !RE2::FullMatch(words.front().str(), shellName)) return std::nullopt;
  bool takesScript = false;
  bool failsOnUnset = false;
  for (size_t i = 1; i < words.size(); ++i) {
    const std::string& word = words[i].str();
    const bool isOptionName = words[i - 1].str().starts_with('-') && words[i - 1].str().ends_with('o');
    if (isOptionName || word.starts_with("--")) {
      failsOnUnset = failsOnUnset || word == "nounset";
    } else if (word.starts_with('-')) {
      takesScript = takesScript || contains(word, "c");
      failsOnUnset = failsOnUnset || contains(word, "u");
    } else if (takesScript) {
      return shell::traceScript(expandScript(words[i], environment), environment, failsOnUnset, {program});
    }
  }
  return shell::Trace{{}, {}, {}, false};
}

// Upstream's images start etcd directly. Any other may have a script that adds settings.
bool mayHaveOwnEntryPoint(const Value& image) {
  static const RE2 upstream(
      R"(^(?:quay\.io/coreos|gcr\.io/etcd-development|registry\.k8s\.io|k8s\.gcr\.io)/etcd\b)");
  return image.isString() && !RE2::PartialMatch(image.str(), upstream);
}

// Traces a command that has no shell. A $(NAME) that the container does not declare reaches the program
// unchanged.
shell::Trace traceArguments(const Values& words, const shell::Environment& environment,
                            std::string_view program) {
  shell::Trace trace;
  shell::Call call{{}, environment};
  for (const Value& word : words) {
    call.arguments.push_back(expandArgument(word, environment));
    for (const std::string& name : kubeletReferences(word.str())) {
      const bool isDeclared = environment.variables.contains(name);
      trace.reads.push_back({word.slice(name), !isDeclared && environment.isOpen
                                                   ? Value::unknown(shell::kRunTimeValues)
                                                   : Value::boolean(isDeclared)});
    }
  }
  call = shell::unwrap(std::move(call));
  if (shell::programOf(call) == program) trace.calls.push_back(std::move(call));
  return trace;
}

}  // namespace

shell::Environment environmentOf(const Value& container) {
  shell::Environment environment;
  environment.isOpen = !container["envFrom"].items().empty();
  if (environment.isOpen) environment.unreadSource = missing::kOtherSettings;
  const Value entries = container["env"];
  for (const Value& entry : entries.items()) {
    const shell::Argument value = expandArgument(entry["value"], environment);
    const bool isKnown = value.isWhole && !entry["valueFrom"].isPresent();
    environment.variables[entry["name"].str()] =
        isKnown ? value.text : Value::unknown(shell::kRunTimeValues).at(entry.span());
  }
  return environment;
}

Value etcdContainerOf(const Value& pod) {
  const Value containers = pod["spec"]["containers"];
  // OpenShift up to 4.3 and Kubernetes' own scripts use these names.
  for (const char* name : {"etcd-member", "etcd-container"}) {
    if (Value container = itemNamed(containers, name); container.isPresent()) return container;
  }
  if (Value container = itemNamed(containers, "etcd"); container.isPresent()) return container;
  const auto runsEtcd = std::ranges::find_if(containers.items(), [](const Value& container) {
    const Value command = container["command"];
    return !command.items().empty() && leafOf(command.items().front().str()) == "etcd";
  });
  return runsEtcd != containers.items().end() ? *runsEtcd : Value().at(containers.span());
}

Values containerSpecsOf(const Value& pod) {
  Values specs = pod["spec"]["initContainers"].items();
  const Value others = pod["spec"]["containers"];
  specs.insert(specs.end(), others.items().begin(), others.items().end());
  return specs;
}

const Container& readContainer(const Cluster& cluster, const Value& spec, std::string_view program,
                               const shell::FileOfVariables& readFile) {
  Values words = spec["command"].items();
  // Without a command, the image's entry point runs. It is assumed to be the program that the container is
  // named after.
  if (words.empty() && spec["name"].str() == program) words.push_back(spec["name"]);
  const Value arguments = spec["args"];
  words.insert(words.end(), arguments.items().begin(), arguments.items().end());

  shell::Environment environment = environmentOf(spec);
  environment.readFile = readFile;
  if (spec["command"].items().empty() && arguments.items().empty() && mayHaveOwnEntryPoint(spec["image"])) {
    environment.isOpen = true;
    environment.unreadSource = shell::kRunTimeValues;
  }
  auto& container = cluster.add<Container>();
  container.spec = spec;
  auto trace = traceIfShell(words, environment, program);
  container.trace = trace ? std::move(*trace) : traceArguments(words, environment, program);
  return container;
}

Flags flagsOf(const shell::Call& call) {
  Flags flags;
  const std::vector<shell::Argument>& arguments = call.arguments;
  const auto valueOf = [](const shell::Argument& argument, size_t from) {
    const Value text = argument.text.slice(std::string_view(argument.text.str()).substr(from));
    return argument.isWhole ? text : Value::unknown(shell::kRunTimeValues).at(argument.text.span());
  };
  for (size_t i = 1; i < arguments.size(); ++i) {
    const shell::Argument& argument = arguments[i];
    const std::string_view text = argument.text.str();
    const size_t equals = text.find('=');
    const size_t start = text.find_first_not_of('-');
    if (!argument.isWhole && equals == std::string_view::npos) flags.mayBeMore = true;
    // etcd takes no argument but flags, except for a subcommand in the first place.
    if (start == 0 && i > 1 && argument.isWhole && !flags.mayBeMore) flags.stray.push_back(argument.text);
    if (start == 0 || start >= equals || (!argument.isWhole && equals == std::string_view::npos)) continue;
    const Value name = argument.text.slice(text.substr(start, equals - start));
    if (equals != std::string_view::npos) {
      flags.given.push_back({name, valueOf(argument, equals + 1)});
    } else if (i + 1 < arguments.size() && !arguments[i + 1].text.str().starts_with('-')) {
      flags.given.push_back({name, valueOf(arguments[++i], 0)});
    } else {
      flags.given.push_back({name, Value::string("true").at(argument.text.span())});
    }
  }
  return flags;
}

Value Container::reads() const {
  ListBuilder list;
  if (!trace.isUnderstood) list.add(Value::unknown(shell::kRunTimeValues));
  std::set<std::pair<std::string, bool>> seen;
  for (const shell::Read& read : trace.reads) {
    if (!seen.emplace(read.name.str(), read.isDefined.isTrue()).second) continue;
    auto& record = cluster.add<VariableRead>();
    record.read = read;
    record.containerName = label();
    list.add(record.self());
  }
  return list.build();
}

const RecordType& VariableRead::recordType() {
  using F = FieldsOf<VariableRead>;
  static const RecordType type = {
      "VariableRead",
      "The first use of a variable that must be set: under `set -u`, as `${X?}`, as an argument of etcd, or "
      "any `NODE_` variable.",
      {
          F::field("name", "string", "The variable's name. Points at the use.", &VariableRead::label),
          F::field("isDefined", "bool",
                   "The container declares it, or the script assigns it before this use.",
                   [](const VariableRead& r) { return r.read.isDefined; }),
          F::field("container", "string", "The name of the container that reads it.",
                   &VariableRead::containerName),
      }};
  return type;
}

const RecordType& Container::recordType() {
  using F = FieldsOf<Container>;
  static const RecordType type = {
      "Container",
      "A container or init container of an etcd pod.",
      {
          F::field("name", "string", "Its name.", &Container::label),
          F::field("image", "string?", "Its image.", [](const Container& c) { return c.spec["image"]; }),
          F::field("reads", "list<VariableRead>",
                   "The variables that its command needs; partial if its script was not understood.",
                   &Container::reads),
          F::field("assigns", "list<string>", "The variables that its script assigns.",
                   [](const Container& c) {
                     return c.trace.isUnderstood ? Value::list(c.trace.assigned)
                                                 : Value::unknown(shell::kRunTimeValues);
                   }),
      }};
  return type;
}

Value flagMapOf(const shell::Call& call) {
  Entries entries;
  for (const Flag& flag : flagsOf(call).given) entries.emplace_back(flag.name, flag.value);
  return Value::map(std::move(entries)).at(call.arguments.front().text.span());
}

}  // namespace etcdlint
