#include "model/config/instance.h"

#include <algorithm>
#include <array>

#include "base/strings.h"
#include "distribution/config_file.h"
#include "distribution/flag_table.h"
#include "distribution/missing.h"
#include "evidence/assumptions.h"
#include "model/config/container.h"
#include "model/config/proxy.h"
#include "model/config/settings.h"
#include "model/disk/mounts.h"
#include "model/hosts.h"
#include "model/membership/member.h"
#include "model/membership/node.h"
#include "model/openshift/placeholders.h"
#include "model/openshift/variables.h"
#include "model/upgrade/versions.h"
#include "read/document/documents.h"
#include "read/document/objects.h"
#include "read/settings/env_file.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

constexpr std::array kSourceNames = {"pod", "manifest", "template", "unit", "file", "variables", "log"};
constexpr std::array kStageNames = {"current", "target", "latest", "restore"};

// The defaults that are the same in every etcd 3 release.
const std::map<std::string_view, std::string_view> kDefaults = {
    {"name", "default"},
    {"heartbeat-interval", "100"},
    {"election-timeout", "1000"},
    {"quota-backend-bytes", "2147483648"},
    {"listen-peer-urls", "http://localhost:2380"},
    {"listen-client-urls", "http://localhost:2379"},
    {"initial-advertise-peer-urls", "http://localhost:2380"},
    {"advertise-client-urls", "http://localhost:2379"},
    {"initial-cluster-state", "new"},
    {"initial-cluster-token", "etcd-cluster"},
    {"client-cert-auth", "false"},
    {"peer-client-cert-auth", "false"},
    {"force-new-cluster", "false"},
};

Value notFollowed(const Instance& instance) {
  return instance.pod().isUnknown() ? instance.pod() : Value::unknown(shell::kRunTimeValues);
}

Value flagMap(const Instance& instance) {
  const shell::Call* call = serverCallOf(instance);
  return call == nullptr ? notFollowed(instance) : flagMapOf(*call);
}

Value environmentMap(const Instance& instance) {
  const shell::Call* call = serverCallOf(instance);
  if (call == nullptr) return notFollowed(instance);
  Entries entries;
  for (const auto& [name, value] : call->environment.variables) {
    if (name.starts_with("ETCD_")) entries.emplace_back(Value::string(name).at(value.span()), value);
  }
  return Value::map(std::move(entries)).at(call->arguments.front().text.span());
}

Value allReads(const Instance& instance) {
  if (instance.source == Instance::Source::Variables || instance.source == Instance::Source::Log)
    return Value::list({}, {std::string(missing::kEtcdPods)});
  ListBuilder reads;
  reads.addGapOf(instance.containers());
  for (const Container* container : recordsIn<Container>(instance.containers()))
    reads.addAll(container->reads());
  return reads.build();
}

Value ownVariables(const Instance& instance) {
  if (instance.nodeName.isUnknown()) return instance.nodeName;
  // The pod from before the operator learns its address as it starts.
  if (nameOf(instance.pod()) == "etcd-member") return Value::unknown(shell::kRunTimeValues);
  return through<Variables>(instance.variables(),
                            [&](const Variables& all) { return all.of(instance.nodeName.str()); });
}

// The flag, or else the variable.
Value configPathOf(const Instance& instance) {
  const Value flag = flagMap(instance)["config-file"];
  const Value path = flag.isNull() ? environmentMap(instance)["ETCD_CONFIG_FILE"] : flag;
  return path.isString() && path.str().empty() ? Value() : path;
}

Value keepsData(const Instance& instance) {
  Value folder = instance.givenSetting("data-dir");
  if (folder.isUnknown()) return folder;
  if (instance.pod()["spec"]["volumes"].isPartial()) return Value::unknown(missing::kEtcdPods);
  const Value volume = volumeHolding(instance.pod(), etcdContainerOf(instance.pod()), folder.str());
  return Value::boolean(volume.isPresent() && volume.find("emptyDir") == nullptr).at(volume.span());
}

Value nodeOfInstance(const Instance& instance) {
  return instance.nodeName.isUnknown() ? instance.nodeName
                                       : nodeCalled(instance.cluster, instance.nodeName.str());
}

}  // namespace

const shell::Call* serverCallOf(const Instance& instance) {
  for (const Container* container : recordsIn<Container>(instance.containers())) {
    for (const shell::Call& call : container->trace.calls) {
      const std::string first = call.arguments.size() > 1 ? call.arguments[1].text.str() : "";
      if (first != "grpc-proxy" && first != "gateway" && first != "--version" && first != "--help")
        return &call;
    }
  }
  return nullptr;
}

const Value& Instance::containers() const {
  return containers_.get([this] {
    ListBuilder list;
    list.addGapOf(pod());
    const auto sourced = [this](const std::string& path) {
      return variablesIn(readFileOf(*this, path), cluster.problems());
    };
    for (const Value& spec : containerSpecsOf(pod()))
      list.add(readContainer(cluster, spec, "etcd", sourced).self());
    return list.build();
  });
}

const Value& Instance::variables() const {
  return variables_.get([this] { return variablesOfPod(cluster, pod(), origin.str(), false); });
}

// Only a restore's pod has no etcdctl container and starts a cluster by itself.
bool Instance::isRestore() const {
  const Value container = etcdContainerOf(pod());
  const auto startsAlone = [](const Value& word) {
    return contains(word.str(), "snapshot restore") || contains(word.str(), "--force-new-cluster");
  };
  return stage == Instance::Stage::Restore ||
         (namespaceOf(pod()) == kEtcdNamespace &&
          itemNamed(pod()["spec"]["containers"], "etcdctl").isNull() &&
          (std::ranges::any_of(container["command"].items(), startsAlone) ||
           std::ranges::any_of(container["args"].items(), startsAlone)));
}

const Value& Instance::config() const {
  return config_.get([this] {
    if (!givenConfig.isNull() || serverCallOf(*this) == nullptr) return givenConfig;
    Value path = configPathOf(*this);
    if (path.isNull()) return path;
    const Value document = readEmbedded(readFileOf(*this, path.str()), cluster.problems());
    return document.is(Kind::Map) ? document : Value::unknown(missing::kConfigFile);
  });
}

const Value& Instance::givenSettings() const {
  return givenSettings_.get([this] {
    if (!config().isNull()) return config().isUnknown() ? config() : settingsOfConfig(config());
    Value flags = flagMap(*this);
    if (flags.isUnknown()) return flags;
    const Value environment = environmentMap(*this);
    Entries entries;
    for (const auto& [variable, value] : environment.entries()) {
      // etcd passes over a variable that is empty.
      if (value.isString() && value.str().empty()) continue;
      entries.emplace_back(Value::string(flagOfVariable(variable.str())), value);
    }
    entries.insert(entries.end(), flags.entries().begin(), flags.entries().end());
    return Value::map(std::move(entries)).at(flags.span());
  });
}

Value Instance::givenSetting(std::string_view name) const {
  Value given = givenSettings()[name];
  const shell::Call* call = serverCallOf(*this);
  const bool mayBeHidden = given.isNull() && config().isNull() && call != nullptr &&
                           (call->environment.isOpen || flagsOf(*call).mayBeMore);
  return mayBeHidden ? Value::unknown(call->environment.unreadSource) : given;
}

Value Instance::setting(std::string_view name) const {
  Value given = givenSetting(name);
  const auto fallback = kDefaults.find(name);
  return given.isNull() && fallback != kDefaults.end() ? Value::string(fallback->second).at(given.span())
                                                       : given;
}

Value Instance::version() const {
  if (cluster.assumed().appliedPod(pod()).hasNewImage)
    return orUnknown(taggedVersion(pod()), missing::kImageVersion);
  const auto* node = recordIn<Node>(nodeOfInstance(*this));
  const Value running = node == nullptr              ? Value()
                        : node->member().isPresent() ? recordIn<Member>(node->member())->version()
                                                     : node->loggedOrTaggedVersion();
  const auto imageOf = [](const Value& object) { return etcdContainerOf(object)["image"]; };
  // What a node is about to run may be another release than the one that runs.
  const bool isRunning =
      stage == Instance::Stage::Current || (node != nullptr && isSame(imageOf(pod()), imageOf(node->pod)));
  const Value own = isRunning ? running : Value();
  for (const Value& known :
       {source == Instance::Source::Pod ? own : Value(), taggedVersion(pod()), loggedVersion, own}) {
    if (known.isString()) return known;
  }
  return Value::unknown(missing::kEtcdVersion);
}

const RecordType& Instance::recordType() {
  using F = FieldsOf<Instance>;
  static const RecordType type = {
      "Instance",
      "What one node runs or is about to run, however it was described.",
      {
          F::field("origin", "string", "Such as `pod etcd-master-0` or `revision 13`.", &Instance::origin),
          F::field("source", "string{pod,manifest,template,unit,file,variables,log}",
                   "`pod`, `manifest`, `template`, a systemd `unit`, a `file` of settings, pasted "
                   "`variables`, or the start in a `log`.",
                   [](const Instance& i) {
                     return Value::string(kSourceNames.at(static_cast<size_t>(i.source)));
                   }),
          F::field(
              "stage", "string{current,target,latest,restore}",
              "`current`; `target`, being installed; `latest`, to come later; or `restore`.",
              [](const Instance& i) { return Value::string(kStageNames.at(static_cast<size_t>(i.stage))); }),
          F::field("revision", "int?", "Its static-pod revision.", &Instance::revision),
          F::field("nodeName", "string", "The name of its node.", &Instance::nodeName),
          F::field("owner", "string", "`nodeName`, or `origin` where that is unknown.", &Instance::owner),
          F::field("node", "Node?", "Its node.", nodeOfInstance),
          F::field("podAddress", "string?", "A mirror pod's IP; null for the others.",
                   [](const Instance& i) {
                     return i.source == Instance::Source::Pod ? canonicalHost(i.pod()["status"]["podIP"])
                                                              : Value();
                   }),
          F::field("containers", "list<Container>", "Its init containers, then the others.",
                   &Instance::containers),
          F::field("reads", "list<VariableRead>", "The `reads` of all its containers.", allReads),
          F::field("variables", "Variables", "The variables of its etcd container.", &Instance::variables),
          F::field("ownVariables", "NodeVariables?", "Those of them that are its own node's.", ownVariables),
          F::field(
              "placeholders", "list<string>", "Placeholders that should have been filled by now.",
              [](const Instance& i) { return i.pod().isUnknown() ? i.pod() : placeholdersInPod(i.pod()); }),
          F::field("flags", "map",
                   "The flags of the command that runs the etcd server, by name, with variables expanded.",
                   flagMap),
          F::field("environment", "map", "The `ETCD_*` variables that this command inherits.",
                   environmentMap),
          F::method("setting", "flag", "string?",
                    "A setting's effective value, by flag name: the configuration file's if there is one, "
                    "else the flag, else the variable; failing that, the default where etcdlint knows it.",
                    [](const Instance& i, const Value& name) { return i.setting(name.str()); }),
          F::method("number", "flag", "int?", "The same as a number; null if it is none.",
                    [](const Instance& i, const Value& name) {
                      Value text = i.setting(name.str());
                      const auto number = parseInt(text.str());
                      return text.isUnknown() ? text
                                              : (number ? Value::integer(*number) : Value()).at(text.span());
                    }),
          F::method("isOn", "flag", "bool", "The same as a switch, in any of Go's spellings.",
                    [](const Instance& i, const Value& name) {
                      const Value text = i.setting(name.str());
                      return derivedBool(text, lowerAscii(text.str()) == "true" ||
                                                   lowerAscii(text.str()) == "t" || text.str() == "1");
                    }),
          F::field("options", "list<Option>",
                   "Its flags, then its `ETCD_*` variables or the keys of its configuration file.",
                   optionsOf),
          F::field("urls", "list<SettingUrl>", "The URLs in its effective settings.", settingUrlsOf),
          F::method("proxyFor", "string", "string?",
                    "The proxy through which it would dial this URL, as Go decides.", proxyFor),
          F::field("keepsData", "bool",
                   "Its data directory lies on a volume that outlives the pod. Points at the volume or the "
                   "mounts.",
                   keepsData),
          F::field("isRestore", "bool", "It is one of OpenShift's restore pods.",
                   [](const Instance& i) { return Value::boolean(i.isRestore()); }),
          F::field("runsOnHost", "bool", "It is known from a unit or a file of settings, and has no pod.",
                   [](const Instance& i) { return Value::boolean(i.runsOnHost()); }),
          F::field("version", "string", "Its etcd version: its member's, its log's or its image's.",
                   &Instance::version),
      }};
  return type;
}

}  // namespace etcdlint
