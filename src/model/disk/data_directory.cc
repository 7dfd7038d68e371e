#include "model/disk/data_directory.h"

#include <algorithm>

#include "distribution/distribution.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "model/cluster.h"
#include "model/config/instance.h"
#include "model/disk/mounts.h"
#include "model/disk/node_files.h"
#include "model/membership/status.h"
#include "read/document/documents.h"
#include "read/storage/wal.h"
#include "source/path.h"

namespace etcdlint {
namespace {

// Returns the path of the newest WAL segment, which is the one that a running member writes to.
std::optional<std::string> newestSegment(const NodeFiles& files, const std::string& walFolder) {
  const std::vector<std::string> names = files.namesIn(walFolder);
  const auto newest = std::find_if(names.rbegin(), names.rend(),
                                   [](const std::string& name) { return name.ends_with(".wal"); });
  if (newest == names.rend()) return std::nullopt;
  return walFolder + "/" + *newest;
}

// A copy often has the small files that a distribution keeps in the data directory, without the large
// `member` folder beside them.
bool holdsSettings(const std::vector<std::string>& names) {
  return std::ranges::any_of(names, [](const std::string& name) {
    return name == "revision.json" || std::ranges::count(allNodePaths().generatedConfigs, name, leafOf) > 0;
  });
}

void readIdentity(DataDirectory& data, const NodeFiles& files, const std::optional<std::string>& segment) {
  if (segment) {
    const std::string path = *files.tree->pathOf(*segment);
    if (const auto identity = readWalIdentity(
            files.cluster.files().headAt(path, kWalHeadBytes, files.cluster.problems()).value_or(""))) {
      const Span span = spanOf(Text::binaryFile(files.cluster.files().find(path).name));
      data.clusterId = hexOf(Value::unsignedInteger(identity->clusterId).at(span));
      data.memberId = hexOf(Value::unsignedInteger(identity->memberId).at(span));
      return;
    }
  }
  const TextPtr record = files.read(data.path.str() + "/revision.json");
  const Value id = readEmbedded(record, files.cluster.problems())["clusterId"];
  if (id.asUint() != 0) data.clusterId = hexOf(id);
}

}  // namespace

Value addDataDirectory(const NodeFiles& files) {
  auto& data = files.cluster.add<DataDirectory>();
  const Instance* instance = files.instance();
  data.path = instance != nullptr
                  ? orUnknown(hostPathOfSetting(*instance, "data-dir"), missing::kDataDirectory)
                  : Value::string(places::kData);
  data.hasData = data.hasLog = data.isEmpty = data.clusterId = data.memberId =
      Value::unknown(missing::kDataDirectory);
  const std::string& path = data.path.str();
  const FileInfo folder = files.find(path);
  const bool isMachine = files.tree->extent == NodeTree::Extent::Machine;
  // If a copy includes a `member` folder, assume that it includes the folders beside it too.
  const bool isBesideData = files.find(path.substr(0, path.rfind('/')) + "/member").exists();
  const bool isSeen =
      folder.exists() || ((isMachine || isBesideData) && folder.state == FileInfo::State::Absent);
  if (!isSeen || files.tree->extent == NodeTree::Extent::SosReport) return data.self();

  const std::vector<std::string> names = files.namesIn(path);
  const FileInfo member = files.find(path + "/member");
  if (member.state == FileInfo::State::Denied) {
    data.hasData = data.hasLog = data.isEmpty = data.clusterId = data.memberId = unseenFile(member);
    return data.self();
  }
  data.isEmpty = Value::boolean(names.empty()).at(data.path.span());
  if (member.exists() || (member.state == FileInfo::State::Absent && (isMachine || !holdsSettings(names))))
    data.hasData = Value::boolean(member.exists()).at(data.path.span());
  const Value walSetting = instance != nullptr ? hostPathOfSetting(*instance, "wal-dir") : Value();
  const std::string walFolder = walSetting.isString() ? walSetting.str() : path + "/member/wal";
  const std::optional<std::string> segment = newestSegment(files, walFolder);
  // A copy may leave out the WAL, so only the machine itself can prove that there is none.
  if (segment || (isMachine && files.find(walFolder).state != FileInfo::State::Denied))
    data.hasLog = Value::boolean(segment.has_value()).at(data.path.span());
  readIdentity(data, files, segment);
  return data.self();
}

const RecordType& DataDirectory::recordType() {
  using F = FieldsOf<DataDirectory>;
  static const RecordType type = {
      "DataDirectory",
      "The folder in which a node's etcd keeps its data. Its database is never opened.",
      {
          F::field("path", "string", "Its path on the node. Points at the setting.", &DataDirectory::path),
          F::field("hasData", "bool", "It holds a `member` folder.", &DataDirectory::hasData),
          F::field("hasLog", "bool",
                   "It has a write-ahead log. Without one, etcd starts as a new member. A failed start "
                   "leaves a `member` folder and no log.",
                   &DataDirectory::hasLog),
          F::field("isEmpty", "bool", "It holds nothing at all.", &DataDirectory::isEmpty),
          F::field("clusterId", "string",
                   "Its cluster's ID in hex, from its write-ahead log or else from `revision.json`.",
                   &DataDirectory::clusterId),
          F::field("memberId", "string", "Its member's ID in hex, from its write-ahead log.",
                   &DataDirectory::memberId),
      }};
  return type;
}

}  // namespace etcdlint
