#include <CLI/CLI.hpp>
#include <exception>
#include <map>

#include "console.h"

namespace etcdlint::cli {
namespace {

const std::map<std::string, Format> kFormats = {{"text", Format::Text},     {"json", Format::Json},
                                                {"junit", Format::Junit},   {"sarif", Format::Sarif},
                                                {"github", Format::Github}, {"markdown", Format::Markdown},
                                                {"html", Format::Html}};

template <typename Choice>
CLI::Option* addChoice(CLI::App& command, const std::string& name, Choice& target,
                       const std::map<std::string, Choice>& choices, const std::string& help) {
  return command
      .add_option_function<std::string>(
          name, [&target, choices](const std::string& word) { target = choices.at(word); }, help)
      ->transform(CLI::IsMember(choices, CLI::ignore_case))
      ->type_name("")
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

// Each use of the option takes one argument, so that it does not swallow the paths after it.
CLI::Option* addRepeatable(CLI::App& command, const std::string& name, const std::string& placeholder,
                           std::vector<std::string>& target, const std::string& help) {
  return command.add_option(name, target, help)->type_name(placeholder)->allow_extra_args(false);
}

void addRuleFolders(CLI::App& command, Options& options) {
  addRepeatable(command, "--rules", "DIR", options.rules.folders,
                "Also load the rules in this folder or file");
  CLI::Option* config =
      command.add_option("--config", options.rules.config, "In place of the working folder's .etcdlint.yaml")
          ->type_name("FILE");
  command
      .add_flag_callback(
          "--no-config", [&options] { options.usesConfig = false; }, "Read no .etcdlint.yaml")
      ->excludes(config);
}

void addSelection(CLI::App& command, Options& options) {
  addRepeatable(command, "--select", "IDS", options.rules.select,
                "Only these rules: ids or globs, with commas between")
      ->delimiter(',');
  addRepeatable(command, "--ignore", "IDS", options.rules.ignore, "Not these rules")->delimiter(',');
}

CLI::Option* addInput(CLI::App& command, Options& options) {
  const auto setNow = [&options](const std::string& text) {
    options.input.now = parseTime(text);
    if (!options.input.now)
      throw CLI::ValidationError("--now", "expected a date such as 2026-03-01, or 2026-03-01T14:00:00Z");
  };
  command
      .add_option_function<std::string>("--now", setNow,
                                        "Judge at this date or RFC 3339 time, not at the dump's capture")
      ->type_name("TIME");
  return command
      .add_option("PATH", options.input.paths,
                  "A file, folder, archive or -, perhaps as NODE=PATH; all of one cluster")
      ->type_name("");
}

void addOutputs(CLI::App& command, Options& options) {
  const auto add = [&options](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
      const size_t equals = text.find('=');
      const auto format = kFormats.find(text.substr(0, equals));
      if (format == kFormats.end() || equals == std::string::npos || equals + 1 == text.size()) {
        throw CLI::ValidationError("--output",
                                   "expected FORMAT=FILE, where FORMAT is one that --format takes");
      }
      options.outputs.push_back({format->second, text.substr(equals + 1)});
    }
  };
  command.add_option_function<std::vector<std::string>>("--output", add, "Also write a report to a file")
      ->type_name("FORMAT=FILE")
      ->allow_extra_args(false);
}

void addCheckOptions(CLI::App& command, Options& options) {
  addInput(command, options)->required();
  addChoice(command, "--format", options.format, kFormats, "The report's form (default text)");
  addOutputs(command, options);
  command.add_option("--baseline", options.rules.baseline, "Suppress the findings in this file")
      ->type_name("FILE");
  command.add_option("--write-baseline", options.newBaseline, "Save the findings for --baseline")
      ->type_name("FILE");
  // A fingerprint does not say which cluster it is from.
  command.add_flag("--each", options.isEach, "Take every path as a cluster of its own")
      ->excludes("--baseline", "--write-baseline");
  addChoice(command, "--fail-on", options.failOn,
            {{"error", Severity::Error},
             {"warning", Severity::Warning},
             {"note", Severity::Note},
             {"never", std::nullopt}},
            "The lowest severity that gives exit 1 (default error)");
  addRuleFolders(command, options);
  addSelection(command, options);
  addRepeatable(command, "--require", "IDS", options.rules.require, "Exit 2 if one of these rules is skipped")
      ->delimiter(',');
  addChoice(command, "--color", options.color,
            {{"auto", ColorMode::Auto}, {"always", ColorMode::Always}, {"never", ColorMode::Never}},
            "With auto, only on a terminal and without NO_COLOR");
}

void addCommands(CLI::App& app, Options& options, int& code) {
  const auto add = [&](const char* name, const char* help, const std::string& example,
                       int (*run)(const Options&)) -> CLI::App& {
    return *app.add_subcommand(name, help)
                ->footer("Example: etcdlint " + example)
                ->callback([&options, &code, run] { code = run(options); });
  };
  addCheckOptions(add("check", "Check a must-gather or files (the default)",
                      "check must-gather.tar.gz --output junit=report.xml", runCheck),
                  options);

  CLI::App& show =
      add("show", "Print one view of the input, without judging it", "show timeline must-gather/", runShow);
  addChoice(show, "VIEW", options.view,
            {{"members", View::Members},
             {"certs", View::Certs},
             {"config", View::Config},
             {"timeline", View::Timeline},
             {"inputs", View::Inputs}},
            "What to show")
      ->required();
  addInput(show, options)->required();
  addChoice(show, "--format", options.format, {{"text", Format::Text}, {"json", Format::Json}},
            "The view's form (default text)");
  addRuleFolders(show, options);

  CLI::App& rules = add("rules", "List the rules", "rules --select 'cert-*'", runRules);
  addRuleFolders(rules, options);
  addSelection(rules, options);
  addChoice(rules, "--format", options.format, {{"text", Format::Text}, {"json", Format::Json}},
            "The list's form (default text)");

  CLI::App& explain =
      add("explain", "Print a rule's why and fix", "explain cert-peer-missing-ip", runExplain);
  explain.add_option("RULE", options.topic, "The rule's id")->type_name("")->required();
  addRuleFolders(explain, options);

  CLI::App& eval = add("eval", "Print the value of a CEL expression as JSON",
                       "eval 'cluster.nodes.map(n, n.address)' must-gather/", runEval);
  eval.add_option("EXPR", options.topic, "The expression")->type_name("")->required();
  addInput(eval, options);

  CLI::App& test = add("test", "Run the tests in rule files", "test my-rules/", runTest);
  test.add_option("DIR", options.rules.folders, "Folders or files of rules; without any, the built-in rules")
      ->type_name("");
  addSelection(test, options);

  CLI::App& reference = add("reference", "Print the reference of the rules or the model as Markdown",
                            "reference model", runReference);
  reference.add_option("PAGE", options.topic)
      ->type_name("")
      ->check(CLI::IsMember({"rules", "model"}))
      ->required();
  addRuleFolders(reference, options);
}

int run(std::vector<std::string> arguments) {
  CLI::App app("Finds where the records of an etcd cluster disagree.", "etcdlint");
  app.set_version_flag("--version", "etcdlint " ETCDLINT_VERSION);
  app.require_subcommand(1);
  app.footer(
      "Example: etcdlint must-gather.tar.gz\n\nExit code: 0 nothing found, 1 findings, 2 could not check.");
  Options options;
  int code = 0;
  addCommands(app, options, code);

  if (arguments.empty()) {
    std::fputs(app.help().c_str(), stderr);
    return kCouldNotCheck;
  }
  const std::string& first = arguments.front();
  const bool namesCommand =
      !app.get_subcommands([&first](const CLI::App* command) { return command->get_name() == first; })
           .empty();
  if (!namesCommand && first != "--help" && first != "-h" && first != "--version")
    arguments.insert(arguments.begin(), "check");
  const std::string command = arguments.front();
  std::ranges::reverse(arguments);
  try {
    app.parse(arguments);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    return finish({{"", 0, 0, std::string(error.what()) + " (see etcdlint " + command + " --help)"}});
  }
  return code;
}

}  // namespace
}  // namespace etcdlint::cli

int main(int argc, char** argv) {
  try {
    return etcdlint::cli::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    return etcdlint::cli::finish({{"", 0, 0, std::string("could not go on: ") + error.what()}});
  }
}
