#include "options.h"

#include "limit_options.h"

namespace etcdlint::cli {
namespace {

const std::map<std::string, Format> kFormats = {{"text", Format::Text},     {"json", Format::Json},
                                                {"junit", Format::Junit},   {"sarif", Format::Sarif},
                                                {"github", Format::Github}, {"markdown", Format::Markdown},
                                                {"html", Format::Html}};

// Each use of the option takes one argument, so that it does not swallow the paths after it.
CLI::Option* addRepeatable(CLI::App& command, const std::string& name, const std::string& placeholder,
                           std::vector<std::string>& target, const std::string& help) {
  return command.add_option(name, target, help)->type_name(placeholder)->allow_extra_args(false);
}

void addOutputs(CLI::App& command, Options& options, const std::map<std::string, Format>& formats) {
  const auto add = [&options, formats](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
      const size_t equals = text.find('=');
      const auto format = formats.find(text.substr(0, equals));
      if (format == formats.end() || equals == std::string::npos || equals + 1 == text.size()) {
        throw CLI::ValidationError("--output", "expected FORMAT=FILE, where FORMAT is a value of --format");
      }
      options.outputs.push_back({format->second, text.substr(equals + 1)});
    }
  };
  command.add_option_function<std::vector<std::string>>("--output", add, "Also write a report to a file")
      ->type_name("FORMAT=FILE")
      ->allow_extra_args(false);
}

CLI::Option* addSeconds(CLI::App& command, const std::string& name, const std::function<void(int64_t)>& set,
                        const std::string& help) {
  const auto read = [name, set](const std::string& text) {
    const auto seconds = parseSeconds(text);
    if (!seconds) throw CLI::ValidationError(name, "expected a length of time such as 30s, 1h30m or 2d");
    set(*seconds);
  };
  return command.add_option_function<std::string>(name, read, help)->type_name("TIME");
}

// An empty argument is an error. It usually comes from an unset variable in a pipeline, and must not be
// treated as if the option were absent.
CLI::Option* addText(CLI::App& command, const std::string& name, const std::string& placeholder,
                     std::string& target, const std::string& help) {
  const auto set = [name, &target](const std::string& text) {
    if (text.empty()) throw CLI::ValidationError(name, "its argument is empty");
    target = text;
  };
  return command.add_option_function<std::string>(name, set, help)->type_name(placeholder);
}

void addJudgingOptions(CLI::App& command, Options& options, const std::map<std::string, Format>& formats) {
  addPathsOrLive(command, options);
  addChoice(command, "--format", options.format, formats, "Report format (default text)");
  addOutputs(command, options, formats);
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
  addText(command, "--baseline", "FILE", options.rules.baseline, "Suppress the findings in this file");
  addText(command, "--write-baseline", "FILE", options.newBaseline, "Save the findings for --baseline");
  // A fingerprint does not say which cluster it is from.
  command.add_flag("--each", options.isEach, "Check each path as a separate cluster")
      ->excludes("--baseline", "--write-baseline", "--live");
  addChoice(command, "--color", options.color,
            {{"auto", ColorMode::Auto}, {"always", ColorMode::Always}, {"never", ColorMode::Never}},
            "When to use colour; auto uses it on a terminal, unless NO_COLOR is set");
}

void addMaxAge(CLI::App& command, Options& options, const std::string& help) {
  addSeconds(command, "--max-age", [&options](int64_t seconds) { options.maxAge = seconds; }, help);
}

}  // namespace

void addRuleFolders(CLI::App& command, Options& options) {
  addRepeatable(command, "--rules", "DIR", options.rules.folders,
                "Also load the rules in this folder or file");
  CLI::Option* config = addText(command, "--config", "FILE", options.rules.config,
                                "Use this configuration file instead of ./.etcdlint.yaml");
  command
      .add_flag_callback(
          "--no-config", [&options] { options.usesConfig = false; }, "Do not read ./.etcdlint.yaml")
      ->excludes(config);
}

void addSelection(CLI::App& command, Options& options) {
  addRepeatable(command, "--select", "IDS", options.rules.select,
                "Run only these rules (comma-separated ids or globs)")
      ->delimiter(',');
  addRepeatable(command, "--ignore", "IDS", options.rules.ignore, "Do not run these rules")->delimiter(',');
}

void addInput(CLI::App& command, Options& options) {
  const auto setNow = [&options](const std::string& text) {
    options.input.now = parseTime(text);
    if (!options.input.now)
      throw CLI::ValidationError("--now", "expected a date such as 2026-03-01, or 2026-03-01T14:00:00Z");
  };
  command
      .add_option_function<std::string>("--now", setNow, "Use this date or RFC 3339 time as the current time")
      ->type_name("TIME");
  addText(command, "--distribution", "NAME", options.input.distribution,
          "How etcd is installed, such as openshift4, kubeadm, rke2, k3s or standalone");
  command
      .add_option(
          "PATH", options.input.paths,
          "Files, folders or archives of one cluster, or - for standard input; NODE=PATH names the node")
      ->type_name("");
  addLimits(command, options);
}

void addLiveOptions(CLI::App& command, Options& options, CLI::Option* live) {
  LiveOptions& own = options.live;
  const std::vector<CLI::Option*> group = {
      addText(command, "--client", "PROGRAM", own.client,
              "Client to run (default oc, or else kubectl); none queries only etcd"),
      addText(command, "--kubeconfig", "FILE", own.kubeconfig, "The kubeconfig file for the client"),
      addText(command, "--context", "NAME", own.context, "The kubeconfig context for the client"),
      addRepeatable(command, "--etcd-endpoints", "URLS", own.etcdEndpoints,
                    "Query these URLs with a local etcdctl, not through a pod")
          ->delimiter(','),
      addText(command, "--etcd-cacert", "FILE", own.etcdCaFile,
              "CA file for the local etcdctl (default ETCDCTL_CACERT)"),
      addText(command, "--etcd-cert", "FILE", own.etcdCertificateFile,
              "Client certificate for the local etcdctl (default ETCDCTL_CERT)"),
      addText(command, "--etcd-key", "FILE", own.etcdKeyFile,
              "Client key for the local etcdctl (default ETCDCTL_KEY)"),
      addSeconds(
          command, "--timeout", [&own](int64_t seconds) { own.timeoutSeconds = seconds; },
          "Time limit for each call (default 30s)")};
  for (CLI::Option* option : group) {
    option->group("A live cluster");
    if (live != nullptr) option->needs(live);
    if (option->get_type_name() == "FILE" && option->get_name().starts_with("--etcd-"))
      option->needs("--etcd-endpoints");
  }
}

void addPathsOrLive(CLI::App& command, Options& options) {
  addInput(command, options);
  addLiveOptions(command, options,
                 command.add_flag("--live", options.isLive,
                                  "Read the cluster through oc or kubectl, with or without paths"));
  command.parse_complete_callback([&options] {
    if (options.input.paths.empty() && !options.isLive) throw CLI::RequiredError("PATH or --live");
  });
}

void addCheckOptions(CLI::App& command, Options& options) { addJudgingOptions(command, options, kFormats); }

void addGateOptions(CLI::App& command, Options& options) {
  addText(command, "--to", "VERSION", options.gate.version,
          "The OpenShift or Kubernetes version to upgrade to");
  addText(command, "--to-etcd", "VERSION", options.gate.etcdVersion, "The etcd version to upgrade to");
  addMaxAge(command, options, "Refuse evidence that is older than this (default 1h)");
  addJudgingOptions(command, options, kFormats);
}

void addAdmitOptions(CLI::App& command, Options& options) {
  using Kind = Step::Kind;
  const std::vector<std::tuple<Kind, const char*, const char*>> steps = {
      {Kind::Apply, "[NODE=]FILE", "Apply manifests or an AdmissionReview request; - for standard input"},
      {Kind::Delete, "KIND/NAMESPACE/NAME", "Delete an object; KIND/NAME for one with no namespace"},
      {Kind::Drain, "NODE", "Drain a node, which stays down for all later steps"},
      {Kind::AddMember, "NAME=URL", "Add a voter with this peer URL"},
      {Kind::AddLearner, "NAME=URL", "Add a learner with this peer URL"},
      {Kind::Promote, "NAME", "Make a learner a voter"},
      {Kind::RemoveMember, "NAME", "Remove a member, by name or ID"},
      {Kind::SetAddress, "NODE=IP", "Give a node another address"},
      {Kind::InstallRevision, "NODE=N", "Install one of OpenShift's etcd revisions"},
      {Kind::Restore, "DIR", "Restore this backup"}};
  for (const auto& [kind, placeholder, help] : steps) {
    const auto add = [&options, own = kind](const std::string& argument) {
      options.steps.push_back({own, argument});
    };
    command.add_option_function<std::string>(std::string(optionOf(kind)), add, help)
        ->type_name(placeholder)
        ->group("Steps")
        ->trigger_on_parse();
  }
  addMaxAge(command, options, "Refuse evidence that is older than this");
  std::map<std::string, Format> formats = kFormats;
  formats["admission"] = Format::Admission;
  addJudgingOptions(command, options, formats);
}

}  // namespace etcdlint::cli
