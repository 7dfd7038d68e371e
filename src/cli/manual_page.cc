#include <fmt/format.h>

#include <set>

#include "outline.h"

namespace etcdlint::cli {
namespace {

// Escapes text for roff, which would otherwise typeset hyphens and quotes as characters that a shell rejects.
std::string roff(std::string_view text) {
  std::string escaped = text.starts_with('.') ? "\\&" : "";
  for (const char c : text)
    escaped += c == '-' ? "\\-" : c == '\'' ? "\\(aq" : c == '\\' ? "\\e" : std::string(1, c);
  return escaped;
}

std::string valueOf(const ArgumentOutline& argument) {
  if (!argument.choices.empty()) return fmt::format("{}", fmt::join(argument.choices, "|"));
  return argument.placeholder.empty() ? "" : "\\fI" + roff(argument.placeholder) + "\\fR";
}

std::string entryOf(const ArgumentOutline& argument) {
  const std::string flags = roff(fmt::format("{}", fmt::join(argument.flags, ", ")));
  return fmt::format(".TP\n{}{}\n{}.\n", flags.empty() ? "" : "\\fB" + flags + "\\fR ", valueOf(argument),
                     roff(argument.help));
}

// Returns a command's section. An option that several commands share is described only under the first.
std::string sectionOf(const CommandOutline& command, std::set<std::string>& explained) {
  std::string text = ".SS etcdlint " + command.name;
  for (const ArgumentOutline& argument : command.positionals)
    text += " " + valueOf(argument) + (argument.takesPath() ? "..." : "");
  text += fmt::format("\n{}.\n.IP\n.EX\n{}\n.EE\n", roff(command.help), roff(command.example));
  for (const ArgumentOutline& argument : command.positionals) {
    if (explained.insert(entryOf(argument)).second) text += entryOf(argument);
  }
  std::vector<std::string> shared;
  for (const ArgumentOutline& option : command.options) {
    if (option.flags.back() == "--help") continue;
    if (explained.insert(entryOf(option)).second) {
      text += entryOf(option);
    } else {
      shared.push_back(roff(option.flags.back()));
    }
  }
  return shared.empty() ? text
                        : text + fmt::format(".PP\nIt also accepts these options, described above: {}.\n",
                                             fmt::join(shared, ", "));
}

}  // namespace

std::string manualPage(const Outline& outline) {
  std::string commands;
  std::set<std::string> explained;
  for (const CommandOutline& command : outline) commands += sectionOf(command, explained);
  return R"(.TH ETCDLINT 1 "" "etcdlint )" ETCDLINT_VERSION R"("
.nh
.ad l
.SH NAME
etcdlint \- find what is wrong with an etcd cluster
.SH SYNOPSIS
\fBetcdlint\fR [\fICOMMAND\fR] [\fIOPTION\fR...] [\fIPATH\fR...]
.br
\fBetcdlint \-\-version\fR
.SH DESCRIPTION
etcdlint reads a must\-gather, the files on the nodes, a backup or pasted output, and compares what they say about
an etcd cluster.
It reports what is wrong, with the cause first.
It also says whether an upgrade or a change would be safe.
It never changes anything.
A rule whose evidence is missing is reported as not checked, and never passes.
.PP
It also runs as \fBkubectl etcdlint\fR.
.SH COMMANDS
)" + commands +
         R"(.SH EXIT STATUS
.TP
0
Nothing was found at or above \fB\-\-fail\-on\fR.
.TP
1
There is a finding at or above \fB\-\-fail\-on\fR.
.TP
2
There is no such finding, but the check is incomplete or could not run.
.SH FILES
.TP
\&.etcdlint.yaml
Settings and waivers, in the working folder.
.SH SEE ALSO
The full manual is in \fIshare/doc/etcdlint\fR, under the same prefix as the program.
)";
}

}  // namespace etcdlint::cli
