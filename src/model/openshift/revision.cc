#include "model/openshift/revision.h"

#include <map>

#include "base/strings.h"
#include "distribution/missing.h"
#include "model/disk/node_files.h"
#include "model/disk/node_files_search.h"
#include "model/hosts.h"
#include "model/membership/node.h"
#include "model/openshift/operator_files.h"
#include "model/openshift/placeholders.h"
#include "model/openshift/status.h"
#include "model/openshift/variables.h"
#include "read/document/documents.h"
#include "read/document/objects.h"

namespace etcdlint {
namespace {

Revision& addTemplate(const Cluster& cluster, const Value& configMap, std::string_view key,
                      const std::string& origin) {
  auto& revision = cluster.add<Revision>();
  revision.origin = Value::string(origin).at(configMap["metadata"]["name"].span());
  revision.text = configMap["data"][key];
  return revision;
}

Value parsePod(const Revision& revision, const TextPtr& text) {
  Problems& problems = revision.cluster.problems();
  const size_t problemsBefore = problems.size();
  Value pod = readEmbedded(text, problems);
  if (pod["spec"]["containers"].is(Kind::List)) return pod;
  if (problems.size() == problemsBefore) {
    problems.push_back(
        problemAt(revision.text.span(), revision.origin.str() + " holds no pod with containers"));
  }
  return Value::unknown(missing::kEtcdConfigMaps);
}

// Returns N if `name` is `base` followed by "-N".
std::optional<int64_t> revisionSuffix(std::string_view name, std::string_view base) {
  if (!name.starts_with(std::string(base) + "-")) return std::nullopt;
  return parseInt(name.substr(base.size() + 1));
}

}  // namespace

const Value& Revision::variables() const {
  return variables_.get(
      [this] { return variablesOfPod(cluster, parsePod(*this, textOf(text)), origin.str(), isLatest); });
}

Value Revision::renderFor(std::string_view nodeName) const {
  const auto* known = recordIn<Variables>(variables());
  if (known == nullptr) return variables();
  std::string infix = variableInfix(nodeName);
  if (holdsAddressToken(nodeName)) {
    const auto* own = recordIn<NodeVariables>(known->of(nodeName));
    if (own == nullptr) return Value::unknown(missing::kRealAddresses);
    infix = own->infix.str();
  }
  return parsePod(*this, renderTemplate(textOf(text), number.asInt(), nodeName, infix));
}

const RecordType& Revision::recordType() {
  using F = FieldsOf<Revision>;
  static const RecordType type = {
      "Revision",
      "A template of the etcd pod: ConfigMap `etcd-pod-N`, or `etcd-pod`, from which the next is copied.",
      {
          F::field("origin", "string",
                   "Its name in messages, such as `revision 13` or `the etcd-pod template`.",
                   &Revision::origin),
          F::field("number", "int?", "Its number, or null for `etcd-pod`.", &Revision::number),
          F::field("isLatest", "bool", "It is the operator's latest revision, or `etcd-pod`.",
                   [](const Revision& r) { return Value::boolean(r.isLatest); }),
          F::field("isInUse", "bool",
                   "It is the latest, or a node runs it or is installing it. It is normal for other "
                   "revisions to name old nodes.",
                   [](const Revision& r) { return Value::boolean(r.isInUse); }),
          F::field("variables", "Variables", "Its variables.", &Revision::variables),
          F::field("placeholders", "list<string>", "The placeholders that the operator should have filled.",
                   [](const Revision& r) { return placeholdersInTemplate(textOf(r.text)); }),
      }};
  return type;
}

Value findRevisions(const Cluster& cluster) {
  constexpr int64_t kUnnumbered = INT64_MAX;
  const Value& configMaps = cluster.objects(collections::kEtcdConfigMaps);
  const Value status = operatorStatus(cluster);
  const std::set<int64_t> inUse = revisionsInUse(status);
  std::map<int64_t, Revision*> byNumber;
  for (const Value& configMap : configMaps.items()) {
    const auto number = revisionSuffix(nameOf(configMap), "etcd-pod");
    if (!number && nameOf(configMap) != "etcd-pod") continue;
    Revision& revision =
        addTemplate(cluster, configMap, "pod.yaml",
                    number ? "revision " + std::to_string(*number) : "the etcd-pod template");
    if (number) revision.number = Value::integer(*number).at(revision.origin.span());
    revision.isLatest = !number || *number == status["latestAvailableRevision"].asInt();
    revision.isInUse = !number || inUse.contains(*number);
    byNumber[number.value_or(kUnnumbered)] = &revision;
  }
  // Without the operator's status, assume that nodes get the newest template next.
  if (status.isUnknown() && !byNumber.empty())
    byNumber.rbegin()->second->isLatest = byNumber.rbegin()->second->isInUse = true;
  ListBuilder revisions;
  revisions.addGapOf(byNumber.empty() ? Value::unknown(missing::kEtcdConfigMaps) : configMaps);
  for (const auto& [number, revision] : byNumber) revisions.add(revision->self());
  return revisions.build();
}

Value revisionNumbered(const Cluster& cluster, int64_t number) {
  return orUnknown(findRecord<Revision>(
                       cluster.memo(findRevisions),
                       [number](const Revision& r) { return Value::boolean(r.number.asInt() == number); }),
                   missing::kEtcdConfigMaps);
}

Value findRestoreTemplates(const Cluster& cluster) {
  const Value configMap = cluster.object(collections::kEtcdConfigMaps, "restore-etcd-pod");
  ListBuilder templates;
  templates.addGapOf(configMap);
  for (const std::string key : {"pod.yaml", "quorum-restore-pod.yaml"}) {
    if (configMap["data"][key].isString())
      templates.add(addTemplate(cluster, configMap, key, "restore-etcd-pod/" + key).self());
  }
  return templates.build();
}

Value findRestoreVariables(const Cluster& cluster) {
  ListBuilder sets;
  const Value script = cluster.object(collections::kEtcdConfigMaps, "etcd-scripts")["data"]["etcd.env"];
  sets.add(script.isString() ? variablesOfScript(cluster, script, "etcd-scripts/etcd.env") : Value());
  sets.addGapOf(orUnknown(script, missing::kEtcdConfigMaps));
  sets.addGapOf(cluster.memo(findRestoreTemplates));
  for (const Revision* pod : recordsIn<Revision>(cluster.memo(findRestoreTemplates)))
    sets.add(pod->variables());
  for (const NodeFiles* files : recordsIn<NodeFiles>(cluster.memo(findNodeFiles)))
    sets.addAll(findRestoreVariablesOn(*files));
  return sets.build();
}

}  // namespace etcdlint
