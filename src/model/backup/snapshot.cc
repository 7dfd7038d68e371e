#include "model/backup/snapshot.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/strings.h"
#include "distribution/missing.h"
#include "evidence/node_tree.h"
#include "evidence/overlay.h"
#include "model/backup/backup.h"
#include "model/cluster.h"
#include "source/path.h"

namespace etcdlint {
namespace {

// Returns true for a copy of a member's database file. A saved snapshot ends exactly at its last used page.
// etcd's own file is longer, unless it was just defragmented.
bool isRawCopy(const Snapshot& snapshot) {
  const SnapshotFacts& facts = snapshot.file->facts;
  return facts.validMetaPages == 2 && facts.size % facts.pageSize == 0 &&
         (facts.size > facts.usedBytes || (facts.size == facts.usedBytes && snapshot.name.str() == "db"));
}

std::string faultOfSnapshot(const Snapshot& snapshot) {
  const SnapshotFacts& facts = snapshot.file->facts;
  if (facts.size == 0) return "is empty";
  if (facts.validMetaPages == 0) return "is not an etcd database, or both of its meta pages are damaged";
  if (facts.size < facts.usedBytes)
    return fmt::format("is cut off: it has {} bytes of the {} that its database needs", facts.size,
                       facts.usedBytes);
  if (facts.hashMatches == false) return "does not match the SHA-256 at its end";
  if (facts.validMetaPages == 1) return "has a damaged meta page";
  if (facts.isEtcds == false) return "is another program's bbolt database";
  return facts.hashMatches || isRawCopy(snapshot)
             ? ""
             : "lacks the SHA-256 at its end, so it was cut off or data was appended";
}

// Parses the time in a file name: 2026-12-01_010000, 20261201-0100, 2026-12-01T01:00:00Z, a date alone, or
// Unix seconds.
std::optional<Time> timeInName(const std::string& name) {
  static const RE2 civil(
      R"((?:^|\D)(20\d\d)-?(\d\d)-?(\d\d)(?:[T_-]?(\d\d)[:_-]?(\d\d)(?:[:_-]?\d\d)?)?(?:\D|$))");
  static const RE2 epoch(R"((?:^|\D)(1[4-9]\d{8}|2\d{9})(?:\D|$))");
  CivilTime time{};
  std::string hour;
  std::string minute;
  int64_t seconds = 0;
  if (!RE2::PartialMatch(name, civil, &time.year, &time.month, &time.day, &hour, &minute))
    return RE2::PartialMatch(name, epoch, &seconds) ? std::optional(Time{seconds, 0}) : std::nullopt;
  time.hour = static_cast<int>(parseInt(hour).value_or(0));
  time.minute = static_cast<int>(parseInt(minute).value_or(0));
  return fromCivil(time);
}

Value isChosenForRestore(const Snapshot& snapshot) {
  const auto usesIt = [&snapshot](const Backup* backup) { return backup->snapshot.asRecord() == &snapshot; };
  return Value::boolean(snapshot.isStaged() ||
                        std::ranges::any_of(recordsIn<Backup>(snapshot.cluster.memo(findBackups)), usesIt));
}

Value clusterVersionOf(const Snapshot& snapshot) {
  static const RE2 minor(R"((\d\.\d{1,2})\.\d+)");
  std::string version;
  if (!RE2::FullMatch(snapshot.file->facts.clusterVersion, minor, &version))
    return Value::unknown(missing::kEtcdVersion);
  return Value::string(version).at(snapshot.name.span());
}

}  // namespace

Value nameOfBinary(const std::string& fileName) {
  return Value::string(leafOf(fileName)).at(spanOf(Text::binaryFile(fileName)));
}

Value Snapshot::takenAt() const {
  if (const auto time = timeInName(name.str())) return Value::timestamp(*time).at(name.span());
  const auto modified = file->modified ? file->modified : cluster.files().find(file->path).modified;
  return (modified ? Value::timestamp({*modified, 0}) : Value::unknown(missing::kBackupTime)).at(name.span());
}

const RecordType& Snapshot::recordType() {
  using F = FieldsOf<Snapshot>;
  static const RecordType type = {
      "Snapshot",
      "A saved copy of etcd's database.",
      {
          F::field("name", "string", "The file's name.", &Snapshot::name),
          F::field(
              "size", "int", "Its size in bytes.",
              [](const Snapshot& s) { return Value::integer(static_cast<int64_t>(s.file->facts.size)); }),
          F::field("fault", "string", "What is wrong with it, as the end of a sentence; empty if nothing is.",
                   [](const Snapshot& s) { return Value::string(faultOfSnapshot(s)).at(s.name.span()); }),
          F::field("isRawCopy", "bool", "It is a copy of a member's `db` file, which has no hash.",
                   [](const Snapshot& s) { return Value::boolean(isRawCopy(s)); }),
          F::field("isStaged", "bool", "It is at the path that OpenShift's restore pod reads.",
                   [](const Snapshot& s) { return Value::boolean(s.isStaged()); }),
          F::field("isChosen", "bool",
                   "A restore would use it: it is staged, or it is the `snapshot` of a backup.",
                   isChosenForRestore),
          F::field("takenAt", "timestamp",
                   "The time in its name, read as UTC; or else the file's modification time.",
                   &Snapshot::takenAt),
          F::field("clusterVersion", "string",
                   "The etcd version that its cluster had agreed on, such as `3.5`.", clusterVersionOf),
      }};
  return type;
}

Value findSnapshots(const Cluster& cluster) {
  Values snapshots;
  for (const SnapshotFile& file : cluster.overlay().backups.snapshots) {
    auto& snapshot = cluster.add<Snapshot>();
    snapshot.name = nameOfBinary(file.name);
    snapshot.file = &file;
    snapshots.push_back(snapshot.self());
  }
  std::ranges::sort(snapshots, {},
                    [](const Value& snapshot) { return recordIn<Snapshot>(snapshot)->file->path; });
  const bool isGiven = !snapshots.empty();
  return Value::list(std::move(snapshots), isGiven ? Missing() : Missing{std::string(missing::kBackup)});
}

}  // namespace etcdlint
