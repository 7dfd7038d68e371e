#include "model/openshift/master_search.h"

#include <algorithm>

#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "model/cluster.h"
#include "model/disk/node_files.h"
#include "model/disk/node_files_search.h"
#include "model/distribution_search.h"
#include "model/hosts.h"
#include "model/openshift/master.h"
#include "read/paste/piece.h"
#include "source/path.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

Value masterAddressOf(const Value& config) { return config["kubernetesMasterConfig"]["masterIP"]; }

Value nameOfLooseMaster(const Cluster& cluster, const Value& config) {
  const std::string& file = config.span().text->name();
  const std::string given = cluster.files().nodeOfFile(file);
  const std::string path = cluster.files().pathOfFile(file);
  const auto isInSameFile = [&file](const LooseMasterConfig& other) {
    return other.document.span().text->name() == file;
  };
  if (std::ranges::count_if(cluster.evidence().all<LooseMasterConfig>(), isInSameFile) > 1 || path == "/-") {
    const Value address = masterAddressOf(config);
    const std::string line = "the master at line " + std::to_string(Text::locate(config.span()).line);
    return Value::string(!given.empty() && path == "/-" ? given
                         : address.str().empty()        ? line
                                                        : address.str());
  }
  if (!given.empty()) return Value::string(given);
  std::string stem(leafOf(path).substr(0, leafOf(path).rfind('.')));
  for (const char* usual : {"-master-config", "master-config-", "master-config.", "_master-config"})
    stem = replaceAll(stem, usual, "");
  return Value::string(stem == "master-config" ? chosenNameOf(parentOf(path)) : stem);
}

// Returns whether this is a backup copy beside the real file, and so not another master.
bool isCopyOfAnother(const Cluster& cluster, const Value& config) {
  const std::string& file = config.span().text->name();
  return std::ranges::any_of(
      cluster.evidence().all<LooseMasterConfig>(), [&](const LooseMasterConfig& loose) {
        const Value& other = loose.document;
        const std::string& real = other.span().text->name();
        return real != file && leafOf(real) == "master-config.yaml" && parentOf(real) == parentOf(file) &&
               masterAddressOf(config).isString() && isSame(masterAddressOf(other), masterAddressOf(config));
      });
}

// Adds the service statuses from a sosreport, which has those of all units in one file.
void addSosFacts(Master& master, const NodeFiles& files) {
  const TextPtr text = files.read("/sos_commands/systemd/systemctl_status_--all");
  if (!text) return;
  const Lines lines(text);
  for (size_t at = 0; at < lines.size(); ++at) {
    const auto piece = contains(lines[at], "-master") ? readMasterFacts(lines, at) : std::nullopt;
    if (piece) std::ranges::copy(piece->content.items(), std::back_inserter(master.facts));
  }
}

bool isAbout(const MasterFact& fact, const Master& master, size_t masterCount) {
  std::string host = fact.content["host"].isString() ? fact.content["host"].str() : fact.node;
  if (host.empty()) host = nodeHoldingFile(master.cluster, fact.file).str();
  const auto isMaster = [&master](const std::string& name) {
    return !name.empty() &&
           (isSameHostName(name, master.name.str()) || name == masterAddressOf(master.config).str());
  };
  // The journal and the user may have different names for a host, so the file's name counts too. That does
  // not hold for a file about many hosts, such as Ansible's output.
  const bool isOfOneHost =
      std::ranges::all_of(master.cluster.evidence().all<MasterFact>(), [&fact](const MasterFact& other) {
        return other.file != fact.file ||
               (other.node == fact.node && other.content["host"].str() == fact.content["host"].str());
      });
  const std::string_view leaf = leafOf(fact.file);
  const std::string& name = master.name.str();
  const bool isNamedAfterIt =
      leafOf(parentOf(fact.file)) == name || leaf.starts_with(name + ".") || leaf.starts_with(name + "-");
  return isMaster(host) ||
         (isOfOneHost && (isMaster(fact.node) || isNamedAfterIt || (host.empty() && masterCount == 1)));
}

}  // namespace

Value findMasters(const Cluster& cluster) {
  std::vector<Master*> masters;
  const auto add = [&](const Value& name, const Value& config) -> Master& {
    auto& master = cluster.add<Master>();
    master.name = name.at(config["kubernetesMasterConfig"].span());
    master.config = config;
    return *masters.emplace_back(&master);
  };
  for (const NodeFiles* files : recordsIn<NodeFiles>(cluster.memo(findNodeFiles))) {
    if (!files->masterConfig().isNull()) addSosFacts(add(files->nodeName, files->masterConfig()), *files);
  }
  for (const auto& [config] : cluster.evidence().all<LooseMasterConfig>()) {
    if (!isCopyOfAnother(cluster, config)) add(nameOfLooseMaster(cluster, config), config);
  }
  if (masters.empty() && cluster.evidence().all<MasterFact>().empty() && distributionOf(cluster).isKnown())
    return Value::list({});

  std::ranges::stable_sort(masters, {}, [](const Master* master) { return master->name.str(); });
  int64_t intended = 1;
  Values list;
  for (Master* master : masters) {
    for (const MasterFact& fact : cluster.evidence().all<MasterFact>()) {
      if (isAbout(fact, *master, masters.size())) master->facts.push_back(fact.content);
    }
    const Value count = master->config["kubernetesMasterConfig"]["masterCount"];
    intended = std::max(intended, count.isNumber() ? count.asInt() : INT64_MAX);
    list.push_back(master->self());
  }
  return Value::list(std::move(list), std::ssize(masters) >= intended
                                          ? Missing()
                                          : Missing{std::string(missing::kMasterConfigs)});
}

}  // namespace etcdlint
