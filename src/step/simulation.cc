#include "step/simulation.h"

#include <fmt/core.h>

#include "base/strings.h"
#include "model/hosts.h"
#include "model/membership/member.h"
#include "model/membership/member_search.h"
#include "model/membership/node.h"
#include "model/membership/node_search.h"
#include "model/platform.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

[[noreturn]] void failToFind(std::string_view what, const Value& name,
                             const std::vector<std::string>& names) {
  throw SyntaxError{name.span(), fmt::format("there is no {} '{}'{}", what, name.str(),
                                             names.empty() ? "" : "; the input shows " + join(names, ", "))};
}

}  // namespace

void Simulation::require(const Value& value, const std::string& purpose) {
  requirements.need(value, purpose);
  if (!value.missing().empty()) throw LacksEvidence{};
}

void Simulation::notice(const char* kind, const Span& span, const std::string& message) {
  const Problem place = problemAt(span, "");
  const Notice added{kind, message, place.file, place.line};
  if (std::ranges::count(notices, added) == 0) notices.push_back(added);
}

std::pair<Value, Value> Simulation::sidesOfArgument(std::string_view form) const {
  const std::string_view text = argument.str();
  const size_t equals = text.find('=');
  if (equals == std::string_view::npos || equals == 0 || equals + 1 == text.size())
    fail(fmt::format("expected {}, not '{}'", form, text));
  return {argument.slice(text.substr(0, equals)), argument.slice(text.substr(equals + 1))};
}

const Node& Simulation::node(const Cluster& cluster, const Value& name) {
  std::vector<std::string> names;
  std::vector<const Node*> called;
  for (const Node* each : recordsIn<Node>(cluster.memo(findNodes))) {
    if (each->name.str() == name.str()) return *each;
    if (isSameHostName(each->name.str(), name.str())) called.push_back(each);
    names.push_back(each->name.str());
  }
  if (called.size() == 1) return *called.front();
  if (names.empty()) require(cluster.memo(findNodes), name.str());
  failToFind("control-plane node", name, names);
}

const Member& Simulation::member(const Cluster& cluster, const Value& name) {
  require(cluster.memo(findMembers));
  std::vector<std::string> names;
  std::vector<const Member*> called;
  for (const Member* each : recordsIn<Member>(cluster.memo(findMembers))) {
    names.push_back(each->owner().str());
    if (isSameHostName(names.back(), name.str()) || isSame(each->label(), name) ||
        each->hexId().str() == lowerAscii(name.str()) || listContains(each->peerUrls(), name).isTrue())
      called.push_back(each);
  }
  if (called.size() > 1)
    fail(fmt::format("'{}' matches {} members; use a member ID instead", name.str(), called.size()));
  if (called.empty()) failToFind("member", name, names);
  return *called.front();
}

bool isOperatorActive(const Cluster& cluster) {
  const Value state = cluster.object(collections::kEtcdOperator, "cluster")["spec"]["managementState"];
  return hasOperator(cluster).isTrue() && (!state.isString() || state.str() == "Managed");
}

}  // namespace etcdlint
