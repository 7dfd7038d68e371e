#include <CLI/CLI.hpp>
#include <exception>
#include <map>

#include "console.h"
#include "limit_options.h"
#include "options.h"
#include "outline_of_app.h"
#include "signals.h"

namespace etcdlint::cli {
namespace {

void addCommands(CLI::App& app, Options& options, int& code) {
  const auto add = [&](const char* name, const char* help, const std::string& example,
                       int (*run)(const Options&)) -> CLI::App& {
    return *app.add_subcommand(name, help)
                ->footer(std::string(kExampleLabel) + "etcdlint " + example)
                ->callback([&options, &code, run] { code = run(options); });
  };
  addCheckOptions(add("check", "Check a must-gather or files (the default)",
                      "check must-gather.tar.gz --output junit=report.xml", runCheck),
                  options);
  addGateOptions(add("gate", "Say whether it is safe to upgrade now", "gate --live --to 4.19.3", runGate),
                 options);
  addAdmitOptions(
      add("admit", "Say whether a change would be safe, by simulating its steps in order",
          "admit --live --remove-member master-2 --add-learner master-2=https://10.0.0.12:2380", runAdmit),
      options);

  CLI::App& collect =
      add("collect", "Save a live cluster's evidence in a small archive, without private keys",
          "collect -o cluster.tar.gz", runCollect);
  collect.add_option("-o,--output", options.topic, "The .tar.gz to write, or - for standard output")
      ->type_name("FILE")
      ->required();
  addLiveOptions(collect, options, nullptr);
  addFileSizeLimit(collect, options);
  addRuleFolders(collect, options);

  CLI::App& show =
      add("show", "Print one view of the input, without checking it", "show timeline must-gather/", runShow);
  addChoice(show, "VIEW", options.view,
            {{"members", View::Members},
             {"certs", View::Certs},
             {"config", View::Config},
             {"timeline", View::Timeline},
             {"inputs", View::Inputs}},
            "What to show")
      ->required();
  addPathsOrLive(show, options);
  addChoice(show, "--format", options.format, {{"text", Format::Text}, {"json", Format::Json}},
            "Output format (default text)");
  addRuleFolders(show, options);

  CLI::App& rules = add("rules", "List the rules", "rules --select 'cert-*'", runRules);
  addRuleFolders(rules, options);
  addSelection(rules, options);
  addChoice(rules, "--format", options.format, {{"text", Format::Text}, {"json", Format::Json}},
            "Output format (default text)");

  CLI::App& explain = add("explain", "Print why a rule matters and how to fix its findings",
                          "explain cert-peer-missing-ip", runExplain);
  explain.add_option("RULE", options.topic, "The rule's id")->type_name("")->required();
  addRuleFolders(explain, options);

  CLI::App& eval = add("eval", "Print the value of a CEL expression as JSON",
                       "eval 'cluster.nodes.map(n, n.address)' must-gather/", runEval);
  eval.add_option("EXPR", options.topic, "The expression")->type_name("")->required();
  addInput(eval, options);

  CLI::App& test = add("test", "Run the tests in rule files", "test my-rules/", runTest);
  test.add_option("DIR", options.rules.folders, "Folders or files of rules (default the built-in rules)")
      ->type_name("");
  addSelection(test, options);

  CLI::App& reference = add("reference", "Print the rules or the model as Markdown, or the manual page",
                            "reference model", runReference);
  addChoice(reference, "PAGE", options.topic, {{"rules", "rules"}, {"model", "model"}, {"man", "man"}},
            "What to print")
      ->required();
  addRuleFolders(reference, options);

  CLI::App& completion =
      add("completion", "Print a shell completion script",
          "completion bash > ~/.local/share/bash-completion/completions/etcdlint", runCompletion);
  addChoice(completion, "SHELL", options.topic, {{"bash", "bash"}, {"zsh", "zsh"}, {"fish", "fish"}},
            "The shell")
      ->required();
}

int run(std::vector<std::string> arguments) {
  CLI::App app("Finds what is wrong with an etcd cluster, and reports the cause first.", "etcdlint");
  app.set_version_flag("--version", std::string("etcdlint " ETCDLINT_VERSION " (commit ") + commit() + ")");
  app.require_subcommand(1);
  app.footer(
      "Example: etcdlint must-gather.tar.gz\n\nExit code: 0 nothing found, 1 findings, 2 could not check.");
  Options options;
  options.input.jobs = 0;
  options.outline = [&app] { return outlineOf(app); };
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
  etcdlint::cli::surviveFailedWrites();
  try {
    return etcdlint::cli::run({argv + 1, argv + argc});
  } catch (const std::bad_alloc&) {
    return etcdlint::cli::finish({{"", 0, 0, "cannot continue: out of memory"}});
  } catch (const std::exception& error) {
    return etcdlint::cli::finish({{"", 0, 0, std::string("cannot continue: ") + error.what()}});
  }
}
