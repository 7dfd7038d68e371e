#include "model/openshift/variables.h"

#include <re2/re2.h>

#include <algorithm>

#include "base/strings.h"
#include "distribution/missing.h"
#include "model/config/container.h"
#include "model/hosts.h"
#include "model/membership/node.h"
#include "model/membership/node_search.h"
#include "read/document/objects.h"

namespace etcdlint {
namespace {

// Returns a NodeVariables record for each node. `nameAt` returns a variable's name as a value that points at
// its declaration.
template <typename NameAt>
Value groupByNode(const Cluster& cluster, const shell::Environment& environment, NameAt nameAt) {
  static const RE2 pattern("NODE_(.+)_(IP|ETCD_NAME|ETCD_URL_HOST)");
  std::map<std::string, NodeVariables*> byInfix;
  for (const auto& [variable, value] : environment.variables) {
    std::string infix;
    std::string suffix;
    if (!variable.starts_with("NODE_") || !RE2::FullMatch(variable, pattern, &infix, &suffix)) continue;
    NodeVariables*& entry = byInfix[infix];
    if (entry == nullptr) {
      entry = &cluster.add<NodeVariables>();
      entry->infix = nameAt(variable).slice(infix);
      entry->name = entry->ip = entry->urlHost =
          (environment.isOpen ? Value::unknown(environment.unreadSource) : Value()).at(entry->infix.span());
    }
    (suffix == "IP" ? entry->ip : suffix == "ETCD_NAME" ? entry->name : entry->urlHost) = value;
  }
  ListBuilder list;
  if (environment.isOpen) list.add(Value::unknown(environment.unreadSource));
  for (const auto& [infix, entry] : byInfix) list.add(entry->self());
  return list.build();
}

bool hasNodeVariables(const Value& container) {
  const Value entries = container["env"];
  return std::ranges::any_of(entries.items(),
                             [](const Value& entry) { return entry["name"].str().ends_with("_ETCD_NAME"); });
}

// Returns the container that has the node variables. With two-node fencing, the pod has no etcd container.
Value mainContainerOf(const Value& pod) {
  Value etcd = etcdContainerOf(pod);
  if (etcd.isPresent()) return etcd;
  const Values specs = containerSpecsOf(pod);
  const auto found = std::ranges::find_if(specs, hasNodeVariables);
  return found != specs.end() ? *found : etcd;
}

Value absentNames(const NodeVariables& entry) {
  ListBuilder names;
  for (const auto& [suffix, value] :
       {std::pair("_IP", &entry.ip), {"_ETCD_NAME", &entry.name}, {"_ETCD_URL_HOST", &entry.urlHost}}) {
    if (value->isNull() || (value->isString() && value->str().empty()))
      names.add(Value::string("NODE_" + entry.infix.str() + suffix));
    names.addGapOf(*value);
  }
  return names.build().at(entry.infix.span());
}

}  // namespace

Value NodeVariables::label() const {
  const Value owner = through<Node>(node(), &Node::name);
  return (owner.isPresent() ? owner : name.str().empty() ? infix : name).at(infix.span());
}

Value NodeVariables::node() const {
  Value byInfix = findRecord<Node>(cluster.memo(findNodes), [this](const Node& n) {
    return Value::boolean(variableInfix(n.name.str()) == infix.str());
  });
  return byInfix.isPresent() || !name.isString() ? byInfix : nodeNamed(cluster, name.str());
}

Value Variables::of(std::string_view nodeName) const {
  // Obfuscation rewrites a node's name in values but not inside the names of variables.
  const bool isMasked = holdsAddressToken(nodeName);
  const Value found = findRecord<NodeVariables>(nodes, [&](const NodeVariables& entry) {
    return Value::boolean(isMasked ? entry.name.str() == nodeName
                                   : entry.infix.str() == variableInfix(nodeName));
  });
  return found.isNull() ? found.at(origin.span()) : found;
}

Value Variables::valueOf(const std::string& name) const {
  const auto found = environment.variables.find(name);
  if (found != environment.variables.end()) return found->second;
  return environment.isOpen ? Value::unknown(environment.unreadSource) : Value().at(origin.span());
}

const RecordType& NodeVariables::recordType() {
  using F = FieldsOf<NodeVariables>;
  static const RecordType type = {
      "NodeVariables",
      "The `NODE_<infix>_*` variables of one node.",
      {
          F::field("infix", "string", "The part of the variables' names that stands for the node.",
                   &NodeVariables::infix),
          F::field("expectedInfix", "string?", "The infix that `name` would give.",
                   [](const NodeVariables& v) { return infixOfName(v.name); }),
          F::field("name", "string?", "The value of `_ETCD_NAME`.", &NodeVariables::name),
          F::field("ip", "string?", "The value of `_IP`, as written.", &NodeVariables::ip),
          F::field("urlHost", "string?", "The value of `_ETCD_URL_HOST`, as written.",
                   &NodeVariables::urlHost),
          F::field("address", "string?", "`ip` in canonical spelling, without brackets.",
                   [](const NodeVariables& v) { return canonicalHost(v.ip); }),
          F::field("urlAddress", "string?", "`urlHost` in canonical spelling, without brackets.",
                   [](const NodeVariables& v) { return canonicalHost(v.urlHost); }),
          F::field("absent", "list<string>", "The names of the node's variables that are missing or empty.",
                   absentNames),
          F::field("node", "Node?", "The node that has this infix, or else this name.", &NodeVariables::node),
          F::field("owner", "string", "The node's name. If the node is not found, `name`, or else the infix.",
                   &NodeVariables::label),
      }};
  return type;
}

const RecordType& Variables::recordType() {
  using F = FieldsOf<Variables>;
  static const RecordType type = {
      "Variables",
      "The variables that the operator wrote into one pod, template or script.",
      {
          F::field("origin", "string", "Where they are defined, such as `revision 13`.", &Variables::origin),
          F::field("nodeName", "string?",
                   "The node's name, if they come from a restore file on that node's disk. Otherwise null.",
                   &Variables::holder),
          F::field("nodes", "list<NodeVariables>", "The variables, grouped by the node that they describe.",
                   &Variables::nodes),
          F::method("of", "string", "NodeVariables?",
                    "The variables that the node with this name would read.",
                    [](const Variables& v, const Value& name) { return v.of(name.str()); }),
          F::method("get", "string", "string?", "The value of the variable with this name.",
                    [](const Variables& v, const Value& name) { return v.valueOf(name.str()); }),
      }};
  return type;
}

Value variablesOfPod(const Cluster& cluster, const Value& pod, const std::string& origin, bool isLatest,
                     const Value& nodeName) {
  if (pod.isUnknown()) return pod;
  const Value container = mainContainerOf(pod);
  const Value entries = container["env"];
  auto& variables = cluster.add<Variables>();
  variables.holder = nodeName;
  variables.origin = Value::string(origin).at(entries.span());
  variables.isLatest = isLatest;
  variables.environment = environmentOf(container);
  variables.nodes = groupByNode(cluster, variables.environment,
                                [&](const std::string& name) { return itemNamed(entries, name)["name"]; });
  return variables.self();
}

Value variablesOfScript(const Cluster& cluster, const Value& script, const std::string& origin,
                        const Value& nodeName) {
  // To find what the file exports, trace a program that is called at its end.
  const TextPtr text = Text::embedded(script.str() + "\netcd", script.span());
  const shell::Trace trace = shell::traceScript(text, {}, false, {"etcd"});
  if (trace.calls.empty()) return Value::unknown(shell::kRunTimeValues);
  auto& variables = cluster.add<Variables>();
  variables.holder = nodeName;
  variables.origin = Value::string(origin).at(spanOfFirstLine(text));
  variables.environment = trace.calls.back().environment;
  variables.nodes = groupByNode(cluster, variables.environment, [&](const std::string& name) {
    const auto found = std::ranges::find(trace.assigned, name, &Value::str);
    return found != trace.assigned.end() ? *found : variables.origin;
  });
  return variables.self();
}

}  // namespace etcdlint
