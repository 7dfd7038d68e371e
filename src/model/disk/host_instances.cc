#include "model/disk/host_instances.h"

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/strings.h"
#include "distribution/config_file.h"
#include "distribution/distribution.h"
#include "evidence/overlay.h"
#include "model/cluster.h"
#include "model/config/instance.h"
#include "model/config/loose_instances.h"
#include "model/disk/node_files.h"
#include "read/document/documents.h"
#include "read/document/objects.h"
#include "read/document/prompt.h"
#include "read/settings/env_file.h"
#include "read/settings/file_kinds.h"
#include "read/settings/systemd_unit.h"
#include "source/path.h"

namespace etcdlint {
namespace {

using ReadFile = std::function<TextPtr(const std::string& path)>;

Value originOfFile(const TextPtr& text) {
  return Value::string(leafOf(text->name())).at(spanOfFirstLine(text));
}

Instance& addOfConfig(const Cluster& cluster, const Value& document) {
  const TextPtr& text = document.span().text;
  const Value origin =
      Value::string(leafOf(text->name()) == "config" ? "etcd's config" : leafOf(text->name()))
          .at(document.span());
  Instance& instance = addBareInstance(cluster, origin, {}, {}, false);
  instance.source = Instance::Source::File;
  instance.givenConfig = document;
  return instance;
}

// Adds an instance from an environment file. A unit that is not in the input may add flags; TLS without a
// certificate is a sign of that.
Instance& addOfEnvFile(const Cluster& cluster, const TextPtr& text) {
  const Value entries = variablesIn(text, cluster.problems());
  const auto has = [&entries](const char* name) { return !itemNamed(entries, name).isNull(); };
  const bool usesTls = contains(itemNamed(entries, "ETCD_LISTEN_CLIENT_URLS")["value"].str(), "https:");
  const bool mayBeMore =
      !entries.is(Kind::List) || (usesTls && !has("ETCD_CERT_FILE") && !has("ETCD_AUTO_TLS"));
  Instance& instance = addBareInstance(cluster, originOfFile(text), entries, {}, mayBeMore);
  instance.source = Instance::Source::File;
  return instance;
}

// Adds an instance from a unit. `isAbsent` is true for a file that the node lacks, and false for one that may
// only be missing from the input.
Instance& addOfUnit(const Cluster& cluster, const std::vector<TextPtr>& texts, const ReadFile& read,
                    const std::function<bool(const std::string&)>& isAbsent) {
  Service service;
  for (const TextPtr& text : texts) applyUnit(text, "etcd", service);
  Values variables = service.variables;
  variables.push_back(mapOf({{"name", Value::string(kSpecifierVariable)}, {"valueFrom", Value::map({})}}));
  bool mayBeMore = service.command.empty();
  for (const Value& named : service.environmentFiles) {
    const std::string path = named.str().substr(named.str().starts_with('-') ? 1 : 0);
    const TextPtr text = read(path);
    const Value entries = variablesIn(text, cluster.problems());
    variables.insert(variables.end(), entries.items().begin(), entries.items().end());
    mayBeMore = mayBeMore || (!entries.is(Kind::List) && (text || !isAbsent(path)));
  }
  const Value origin = originOfFile(texts.front());
  Instance& instance =
      addBareInstance(cluster, origin, Value::list(variables).at(origin.span()),
                      Value::list(expandCommand(service.command, variables, mayBeMore)), mayBeMore);
  instance.source = Instance::Source::Unit;
  return instance;
}

// Returns the unit, followed by its drop-ins in the order of their names.
std::vector<TextPtr> unitTextsOf(const NodeFiles& files) {
  std::vector<TextPtr> texts;
  std::map<std::string, TextPtr> dropIns;
  for (const std::string& folder : allNodePaths().unitFolders) {
    const std::string unit = folder + "/etcd.service";
    const TextPtr text = texts.empty() ? files.read(unit) : nullptr;
    if (text) texts.push_back(text);
    for (const std::string& name : files.namesIn(unit + ".d")) {
      if (name.ends_with(".conf")) dropIns.try_emplace(name, files.read(unit + ".d/" + name));
    }
  }
  for (const auto& [name, text] : dropIns) {
    if (text) texts.push_back(text);
  }
  return texts;
}

Instance* firstConfigAmong(const NodeFiles& files, const std::vector<std::string>& paths) {
  for (const std::string& path : paths) {
    const TextPtr text = files.read(path);
    if (!text || contains(text->bytes(), "ETCD_")) continue;
    const Value document = readEmbedded(text, files.cluster.problems());
    if (isEtcdConfig(document)) return &addOfConfig(files.cluster, document);
  }
  return nullptr;
}

Instance* findStandalone(const NodeFiles& files) {
  const ReadFile read = [&files](const std::string& path) { return files.read(path); };
  if (const std::vector<TextPtr> texts = unitTextsOf(files); !texts.empty()) {
    Instance& instance = addOfUnit(files.cluster, texts, read,
                                   [&files](const std::string& path) { return files.lacks(path).isTrue(); });
    instance.files = &files;
    // A unit may start a container, or be only a drop-in with no etcd settings.
    if (!instance.givenSettings().entries().empty()) return &instance;
  }
  for (const std::string& path : allNodePaths().envFiles) {
    const TextPtr text = files.read(path);
    if (text && isWholeEnvFile(text)) return &addOfEnvFile(files.cluster, text);
  }
  return firstConfigAmong(files, allNodePaths().configFiles);
}

}  // namespace

Instance* findHostInstance(const NodeFiles& files) {
  Instance* instance = firstConfigAmong(files, allNodePaths().generatedConfigs);
  if (instance == nullptr) instance = findStandalone(files);
  if (instance != nullptr) instance->files = &files;
  return instance;
}

std::vector<Instance*> findLooseHostInstances(const Cluster& cluster) {
  std::vector<Instance*> instances;
  std::set<std::string> used;
  for (const LooseUnit& loose : cluster.evidence().all<LooseUnit>()) {
    const TextPtr& unit = loose.text;
    const ReadFile read = [&](const std::string& path) {
      TextPtr text = cluster.overlay().textBeside(spanOf(unit), leafOf(path));
      if (text) used.insert(text->name());
      return text;
    };
    Instance& instance = addOfUnit(cluster, {unit}, read, [](const std::string&) { return false; });
    if (instance.config().isPresent()) used.insert(instance.config().span().text->name());
    instances.push_back(&instance);
  }
  for (const auto& [text] : cluster.evidence().all<LooseEnvFile>()) {
    if (!used.contains(text->name())) instances.push_back(&addOfEnvFile(cluster, text));
  }
  for (const auto& [document] : cluster.evidence().all<LooseEtcdConfig>()) {
    if (!used.contains(document.span().text->name())) instances.push_back(&addOfConfig(cluster, document));
  }
  return instances;
}

}  // namespace etcdlint
