#include "live/collector.h"

#include "live/scrub.h"
#include "read/document/json.h"

namespace etcdlint {

Command Collector::clientCommand(const std::vector<std::string>& arguments) const {
  Command command{client};
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  return command;
}

void Collector::fail(const std::string& call, const std::string& reason, Missing evidence) {
  failures.push_back({call, scrubText(reason), std::move(evidence)});
}

Value documentIn(const std::string& output) {
  Problems problems;
  const Values documents = parseJson(spanOf(Text::file("", output)), problems);
  return problems.empty() && documents.size() == 1 ? documents.front() : Value();
}

}  // namespace etcdlint
