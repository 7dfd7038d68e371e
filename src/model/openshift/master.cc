#include "model/openshift/master.h"

#include <algorithm>

#include "base/strings.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "model/backup/snapshot.h"
#include "model/cluster.h"
#include "model/disk/node_files.h"
#include "model/hosts.h"
#include "model/membership/status.h"
#include "model/openshift/master_search.h"
#include "source/path.h"

namespace etcdlint {
namespace {

// Returns the first value of the named entry of `apiServerArguments`, or an empty string if there is none.
Value serverArgument(const Master& master, std::string_view name) {
  const Value section = orUnknown(master.config["kubernetesMasterConfig"], missing::kMasterConfigs);
  Value items = section["apiServerArguments"][name];
  if (const Entry* arguments = section.find("apiServerArguments"); arguments != nullptr && items.isNull())
    return Value::string("").at(arguments->first.span());
  return items.isUnknown() ? items : textOrEmpty(items.items().empty() ? items : items.items().front());
}

Value storeOf(const Master& master) {
  const Value backend = serverArgument(master, "storage-backend");
  return backend.isUnknown() ? backend
                             : Value::string(backend.str() == "etcd3" ? "v3" : "v2").at(backend.span());
}

// Returns the service that has been running longest, or null if there is no service status.
Value oldestService(const Master& master) {
  Value oldest;
  for (const Value& fact : master.facts) {
    const Value start = fact["latestStart"];
    if (start.isPresent() && (oldest.isNull() || start.asTime() < oldest["latestStart"].asTime()))
      oldest = fact;
  }
  return oldest;
}

// Returns whether the file's modification time is the original one. A copy that does not preserve times has
// the time at which it was made, which would look like a change after every start.
bool hasOriginalTime(const Master& master, const std::string& path, const FileInfo& file) {
  constexpr int64_t kSameMoment = 2;
  const auto isLive = [&path](const NodeTree& tree) {
    return tree.extent == NodeTree::Extent::Machine && tree.root.empty() &&
           tree.pathOf(places::kMasterConfig) == path;
  };
  const bool isOriginal = std::ranges::any_of(master.cluster.overlay().trees, isLive);
  if (!isOriginal && file.created && *file.modified > *file.created - kSameMoment) return false;
  // A status that was taken before the change does not show what runs now. For a file in an archive, this is
  // the only sign that the time is wrong.
  const Value service = oldestService(master);
  const int64_t slack = file.created ? kSecondsPerDay : 0;
  if (service["maxAge"].isPresent() &&
      *file.modified > service["latestStart"].asTime().seconds + service["maxAge"].asInt() + slack)
    return false;
  if (file.created) return true;
  const std::string folder(parentOf(path));
  const std::vector<std::string> names = master.cluster.overlay().namesIn(folder);
  return names.size() < 2 || std::ranges::any_of(
                                 names,
                                 [&](const std::string& name) {
                                   const auto other =
                                       master.cluster.files().find(folder + "/" + name).modified;
                                   return other && std::abs(*other - *file.modified) > kSameMoment;
                                 });
}

Value changedAt(const Master& master) {
  for (const Value& fact : master.facts) {
    if (fact["modified"].isPresent()) return fact["modified"];
  }
  const std::string path = master.cluster.files().pathOfFile(master.config.span().text->name());
  const FileInfo file = master.cluster.files().find(path);
  // The modification time of a paste is not that of a configuration inside it.
  const bool isOwnFile =
      contains(lowerAscii(leafOf(path)), ".yaml") || contains(lowerAscii(leafOf(path)), ".yml");
  if (!isOwnFile || !file.modified || !hasOriginalTime(master, path, file))
    return Value::unknown(missing::kConfigTime);
  return Value::timestamp({*file.modified, 0}).at(serverArgument(master, "storage-backend").span());
}

Value startedBeforeChange(const Master& master) {
  const Value service = orUnknown(oldestService(master), missing::kMasterStarts);
  Value time = service.isUnknown() ? service : changedAt(master);
  if (time.isUnknown()) return time;
  const bool isBefore = service["latestStart"].asTime() < time.asTime();
  if (!isBefore && service["earliestStart"].asTime() < time.asTime())
    return Value::unknown(missing::kStartInUtc);
  return Value::boolean(isBefore).at(service["latestStart"].span());
}

}  // namespace

Value isMigrated(const Cluster& cluster) {
  const auto yes = [](const Value& evidence) { return Value::boolean(true).at(evidence.span()); };
  for (const Master* master : recordsIn<Master>(cluster.memo(findMasters))) {
    if (const Value backend = serverArgument(*master, "storage-backend"); backend.str() == "etcd3")
      return yes(backend);
  }
  for (const MasterFact& fact : cluster.evidence().all<MasterFact>()) {
    const Value version = fact.content["version"];
    if (version.isString() && parseInt(split(version.str(), '.')[1]) >= 7) return yes(version);
  }
  for (const Snapshot* snapshot : recordsIn<Snapshot>(cluster.memo(findSnapshots))) {
    if (snapshot->file->facts.hasKeys.value_or(false)) return yes(snapshot->label());
  }
  // The v3 store's revision stays at 1 until the first write.
  for (const Status* status : recordsIn<Status>(cluster.memo(findStatuses))) {
    if (const Value revision = status->fields["header"]["revision"]; revision.isNumber())
      return derivedBool(revision, revision.asInt() > 1);
  }
  return Value::unknown(missing::kStatusJson);
}

const RecordType& Master::recordType() {
  using F = FieldsOf<Master>;
  static const RecordType type = {
      "Master",
      "An OpenShift 3 master, as its `master-config.yaml` describes it.",
      {
          F::field(
              "name", "string",
              "The name that the user gave it. Otherwise its host name, its folder's name or its address.",
              &Master::name),
          F::field("storageBackend", "string", "Its `storage-backend`. Empty if it has none, which means v2.",
                   [](const Master& m) { return serverArgument(m, "storage-backend"); }),
          F::field("store", "string{v2,v3}", "The etcd store that `storageBackend` selects.", storeOf),
          F::field("mediaType", "string", "Its `storage-media-type`, or empty if it has none.",
                   [](const Master& m) { return serverArgument(m, "storage-media-type"); }),
          F::field("etcdUrls", "list<string>", "The etcd URLs that it connects to.",
                   [](const Master& m) {
                     const Entry* urls = m.config["etcdClientInfo"].find("urls");
                     if (urls != nullptr && urls->second.items().empty() && !urls->second.isString())
                       return Value::list({}).at(urls->first.span());
                     return networkUrls(
                         orUnknown(m.config["etcdClientInfo"]["urls"], missing::kMasterConfigs));
                   }),
          F::field("changedAt", "timestamp",
                   "When the file was last changed. The time comes from the output of `stat`, or else from "
                   "the file itself. Unknown if copying lost that time.",
                   changedAt),
          F::field("startedAt", "timestamp",
                   "The latest time at which its oldest running service can have started, according to "
                   "`systemctl status`.",
                   [](const Master& m) {
                     return orUnknown(oldestService(m), missing::kMasterStarts)["latestStart"];
                   }),
          F::field("startedBeforeChange", "bool",
                   "That service started before `changedAt`. Unknown if the answer depends on an ambiguous "
                   "time zone name.",
                   startedBeforeChange),
      }};
  return type;
}

}  // namespace etcdlint
