#include "model/config/instance.h"

#include <algorithm>
#include <array>

#include "base/strings.h"
#include "distribution/config_file.h"
#include "distribution/flag_table.h"
#include "distribution/missing.h"
#include "evidence/assumptions.h"
#include "model/config/container.h"
#include "model/config/peers.h"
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

// These defaults are the same in every etcd 3 release.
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
  // The pod from before the operator finds its address when it starts.
  if (nameOf(instance.pod()) == "etcd-member") return Value::unknown(shell::kRunTimeValues);
  return through<Variables>(instance.variables(),
                            [&](const Variables& all) { return all.of(instance.nodeName.str()); });
}

// Returns the path of the configuration file from the flag, or else from the variable, or else null.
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

// A restore pod is the only one that has no etcdctl container and starts a cluster by itself.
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
      // etcd ignores a variable that is empty.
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

const Value& Instance::urls() const {
  return urls_.get([this] { return settingUrlsOf(*this); });
}

Value Instance::urlsIn(std::string_view name) const {
  Values found;
  for (const SettingUrl* url : recordsIn<SettingUrl>(urls())) {
    if (url->setting == name) found.push_back(url->self());
  }
  Missing missing = found.empty() && urls().isPartial() ? setting(name).missing() : Missing();
  return Value::list(std::move(found), std::move(missing));
}

Value Instance::node() const { return nodeName.isUnknown() ? nodeName : nodeCalled(cluster, nodeName.str()); }

Value Instance::version() const {
  if (cluster.assumed().appliedPod(pod()).hasNewImage)
    return orUnknown(taggedVersion(pod()), missing::kImageVersion);
  const auto* host = recordIn<Node>(node());
  const Value running = host == nullptr              ? Value()
                        : host->member().isPresent() ? recordIn<Member>(host->member())->version()
                                                     : host->loggedOrTaggedVersion();
  const auto imageOf = [](const Value& object) { return etcdContainerOf(object)["image"]; };
  // What a node is about to run may be a different release from the one that it runs now.
  const bool isRunning =
      stage == Instance::Stage::Current || (host != nullptr && isSame(imageOf(pod()), imageOf(host->pod)));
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
      "The etcd that one node runs or is about to run, from any kind of description.",
      {
          F::field("origin", "string", "Where it is described, such as `pod etcd-master-0` or `revision 13`.",
                   &Instance::origin),
          F::field("source", "string{pod,manifest,template,unit,file,variables,log}",
                   "What describes it: a `pod`, a `manifest`, a `template`, a systemd `unit`, a `file` of "
                   "settings, pasted `variables`, or the start line in a `log`.",
                   [](const Instance& i) {
                     return Value::string(kSourceNames.at(static_cast<size_t>(i.source)));
                   }),
          F::field(
              "stage", "string{current,target,latest,restore}",
              "When the node runs it: now (`current`), after the installation in progress (`target`), later "
              "(`latest`), or in a `restore`.",
              [](const Instance& i) { return Value::string(kStageNames.at(static_cast<size_t>(i.stage))); }),
          F::field("revision", "int?", "Its static-pod revision.", &Instance::revision),
          F::field("nodeName", "string", "The name of its node.", &Instance::nodeName),
          F::field("owner", "string", "`nodeName`, or `origin` if that is unknown.", &Instance::owner),
          F::field("node", "Node?", "Its node.", &Instance::node),
          F::field("podAddress", "string?", "A mirror pod's IP address; null for any other source.",
                   [](const Instance& i) {
                     return i.source == Instance::Source::Pod ? canonicalHost(i.pod()["status"]["podIP"])
                                                              : Value();
                   }),
          F::field("containers", "list<Container>", "Its init containers, followed by its other containers.",
                   &Instance::containers),
          F::field("reads", "list<VariableRead>", "The `reads` of all its containers.", allReads),
          F::field("variables", "Variables", "The variables of its etcd container.", &Instance::variables),
          F::field("ownVariables", "NodeVariables?", "The `NODE_*` variables of its own node.", ownVariables),
          F::field(
              "placeholders", "list<string>",
              "Placeholders that the operator or the installer should have replaced.",
              [](const Instance& i) { return i.pod().isUnknown() ? i.pod() : placeholdersInPod(i.pod()); }),
          F::field("flags", "map",
                   "The flags of the command that runs the etcd server, by name, with variables expanded.",
                   flagMap),
          F::field("strayArguments", "list<string>",
                   "The arguments of that command that are neither a flag nor a flag's value. Never partial.",
                   [](const Instance& i) {
                     const shell::Call* call = serverCallOf(i);
                     return Value::list(call != nullptr ? flagsOf(*call).stray : Values());
                   }),
          F::field("environment", "map", "The `ETCD_*` variables that the etcd server inherits.",
                   environmentMap),
          F::method("setting", "flag", "string?",
                    "A setting's effective value, by flag name. It comes from the configuration file if "
                    "there is one, or else from the flag, or else from the variable. An unset setting has "
                    "its default if etcdlint knows that, and is otherwise null.",
                    [](const Instance& i, const Value& name) { return i.setting(name.str()); }),
          F::method("number", "flag", "int?",
                    "A setting's effective value as a number; null if it is not a number.",
                    [](const Instance& i, const Value& name) {
                      Value text = i.setting(name.str());
                      const auto number = parseInt(text.str());
                      return text.isUnknown() ? text
                                              : (number ? Value::integer(*number) : Value()).at(text.span());
                    }),
          F::method("isOn", "flag", "bool",
                    "A setting's effective value is true, in any spelling that Go accepts.",
                    [](const Instance& i, const Value& name) {
                      const Value text = i.setting(name.str());
                      return derivedBool(text, lowerAscii(text.str()) == "true" ||
                                                   lowerAscii(text.str()) == "t" || text.str() == "1");
                    }),
          F::field("options", "list<Option>",
                   "Its flags, followed by its `ETCD_*` variables or the keys of its configuration file.",
                   optionsOf),
          F::field("urls", "list<SettingUrl>", "The URLs in its effective settings.", &Instance::urls),
          F::method("urlsIn", kUrlSettingType, "list<SettingUrl>",
                    "The URLs in one setting. Partial if that setting is unknown.",
                    [](const Instance& i, const Value& name) { return i.urlsIn(name.str()); }),
          F::field("hasJoined", "bool",
                   "Its member has joined a cluster, so etcd ignores `initial-cluster`: its pod is Ready, it "
                   "is healthy, or it has data that is not left from a failed start. False unless proven.",
                   [](const Instance& i) {
                     const auto* host = recordIn<Node>(i.node());
                     return Value::boolean(host != nullptr && hasJoined(*host));
                   }),
          F::field("hasPeers", "bool",
                   "The member list, the nodes or its `initial-cluster` have more than one member. False "
                   "unless proven.",
                   hasPeers),
          F::field("otherMembers", "list<Member>", "The members in the input, except its own. Never partial.",
                   otherMembersOf),
          F::field(
              "otherPeerUrls", "list<string>",
              "The other members' peer URLs, from the member list and its `initial-cluster`. Never partial.",
              otherPeerUrlsOf),
          F::field("ownPeerUrls", "list<string>",
                   "The URLs that peers use to reach it: those in the member list if their host is one that "
                   "it advertises, or else the advertised ones. Empty unless it advertises a valid URL with "
                   "an IP address other than loopback.",
                   ownPeerUrlsOf),
          F::field("listensDirectly", "bool",
                   "Every URL in `listen-peer-urls` is valid, and is local, the wildcard address or an "
                   "address that it advertises. Any other address may be behind NAT. False unless proven.",
                   listensDirectly),
          F::method("proxyFor", "string", "string?",
                    "The proxy that it would use for this URL, by Go's rules; null for a direct connection.",
                    proxyFor),
          F::field("keepsData", "bool",
                   "Its data directory is on a volume that outlives the pod. Points at the volume or the "
                   "mounts.",
                   keepsData),
          F::field("isRestore", "bool", "It is one of OpenShift's restore pods.",
                   [](const Instance& i) { return Value::boolean(i.isRestore()); }),
          F::field("runsOnHost", "bool", "It is known from a unit or a file of settings, and has no pod.",
                   [](const Instance& i) { return Value::boolean(i.runsOnHost()); }),
          F::field("version", "string", "Its etcd version, from its member, its log or its image.",
                   &Instance::version),
      }};
  return type;
}

}  // namespace etcdlint
