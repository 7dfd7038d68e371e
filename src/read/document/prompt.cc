#include "read/document/prompt.h"

#include <re2/re2.h>

#include "base/strings.h"

namespace etcdlint {

bool Prompt::isFiltered() const {
  static const RE2 filter(R"(\|\s*(?:[ef]?grep|rg|head|tail|awk|sed|cut)\b)");
  return RE2::PartialMatch(command, filter);
}

std::optional<Prompt> readPrompt(std::string_view line) {
  static const RE2 withHost(
      R"((?:\(\S+\) )?(?:\[[^\]"@]*@([\w.-]+)[^\]]*\] ?|[\w.-]+@([\w.-]+)[: ]\S* ?)[$#%](?: (.*))?)");
  // A bare '#' also starts comments and headings, so it counts as a prompt only before a well-known command.
  static const RE2 withoutHost(
      R"((?:(?:ba)?sh-[\d.]+[$#]|[/~] ?[$#]|[$%❯]|PS [A-Z]:[^>]*>)(?: (.*))?|)"
      R"(# ((?:\w+=\S+ )*(?:oc|kubectl|etcdctl\d?|openssl|cat|env|journalctl|crictl|docker|podman|sudo|grep)\b.*))");
  std::string first;
  std::string second;
  std::string command;
  line = trim(line);
  if (RE2::FullMatch(line, withHost, &first, &second, &command)) return Prompt{first + second, command};
  if (RE2::FullMatch(line, withoutHost, &first, &second)) return Prompt{"", first + second};
  return std::nullopt;
}

bool isFence(std::string_view line) {
  static const RE2 fence(R"((?:```+|~~~+) ?[\w-]*|\{(?:code(?::[^}]*)?|noformat)\})");
  return RE2::FullMatch(trim(line), fence);
}

bool isEllipsis(std::string_view line) {
  static const RE2 ellipsis(R"((?i)[|\s]*[\[<(]?(?:\.{3,}|…|-*snip+(?:ed)?-*)[\]>)]?[|.\s]*)");
  return RE2::FullMatch(line, ellipsis);
}

}  // namespace etcdlint
