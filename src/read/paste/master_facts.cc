#include <re2/re2.h>

#include <map>

#include "read/paste/local_time.h"
#include "read/paste/piece.h"

namespace etcdlint {
namespace {

// Returns the most seconds that an age such as "1 day 2h" can mean, or null if it cannot be parsed. systemd
// rounds down to the last unit that it prints.
Value upperBoundOfAge(std::string_view text) {
  static const RE2 part(R"((\d{1,4}) ?(year|month|week|day|h|min|ms|s))");
  static const std::map<std::string, int64_t> seconds = {
      {"year", 31'557'600}, {"month", 2'629'800}, {"week", 604'800}, {"day", 86'400},
      {"h", 3600},          {"min", 60},          {"s", 1},          {"ms", 0}};
  int64_t total = 0;
  int64_t count = 0;
  std::string unit;
  for (re2::StringPiece rest(text); RE2::FindAndConsume(&rest, part, &count, &unit);)
    total += count * seconds.at(unit);
  return unit.empty() ? Value() : Value::integer(total + seconds.at(unit));
}

bool mayBeMasterUnit(const Value& unit) { return unit.isNull() || contains(unit.str(), "-master"); }

// Returns the unit's name if the line is the title of a `systemctl status` block, and null otherwise.
Value unitTitled(std::string_view line) {
  static const RE2 title(R"re((?:^|\(stdout\) |")(?:\S{1,6} )?([\w@.-]+)\.service - )re");
  std::string name;
  return contains(line, ".service - ") && RE2::PartialMatch(line, title, &name) ? Value::string(name)
                                                                                : Value();
}

// Returns whether the line is in the status of a unit that is not the master's. Such lines are left to the
// other readers.
bool isInOtherStatus(const Lines& lines, size_t at) {
  constexpr size_t kLinesToActive = 8;
  for (size_t back = 1; back <= std::min(at, kLinesToActive) && !lines[at - back].empty(); ++back) {
    if (const Value unit = unitTitled(lines[at - back]); !unit.isNull()) return !mayBeMasterUnit(unit);
  }
  return false;
}

// Reads facts about an OpenShift 3 master from the lines that one host printed.
class MasterFactReader {
 public:
  explicit MasterFactReader(const Lines& lines) : lines_(lines) {}

  // Reads one line. Returns false if it is not part of that output.
  bool add(std::string_view line, bool isFirst) {
    static const RE2 ansible(
        R"re(^(?:([\w.-]+) \| (?:SUCCESS|CHANGED|FAILED!?)(?: \|| =>)|(?:ok|changed): \[([\w.-]+)\] =>))re");
    static const RE2 detail(
        R"re(^(?:(?:Loaded|Active|Docs|Process|Main PID|Status|Tasks|Memory|CPU|CGroup|Drop-In|Hint|Warning|Size|Device|Access|Context|Change|Birth): |[└├│]|[|`]-|[{}\]"]))re");
    std::string adHocHost;
    std::string playbookHost;
    const bool namesHost = RE2::PartialMatch(line, ansible, &adHocHost, &playbookHost);
    if (namesHost && !isFirst) return false;
    if (namesHost) host = lines_.valueOf(line).slice(adHocHost + playbookHost);
    const bool namesUnit = readUnit(line);
    if (!mayBeMasterUnit(unit_)) return false;
    const bool hasFact = readStart(line) || readModification(line) || readVersion(line);
    return namesHost || namesUnit || hasFact ||
           (!isFirst && (RE2::PartialMatch(line, detail) || readJournal(line)));
  }

  Value host;
  std::vector<Entries> facts;

 private:
  bool readUnit(std::string_view line) {
    const Value unit = unitTitled(line);
    if (!unit.isNull()) unit_ = unit;
    return !unit.isNull();
  }

  // Reads the unit's start time. The weekday is ignored, because its language depends on the locale.
  bool readStart(std::string_view line) {
    static const RE2 active(
        R"(Active: active \(running\) since \D*((\d{4}-\d\d-\d\d \d\d:\d\d:\d\d) ([\w+-]+))(?:; ([\w ]+) ago)?)");
    std::string whole;
    std::string time;
    std::string zone;
    std::string age;
    const auto start = RE2::PartialMatch(line, active, &whole, &time, &zone, &age)
                           ? parseLocalTime(time, zone)
                           : std::nullopt;
    if (!start) return false;
    const Span span = lines_.valueOf(line).slice(whole).span();
    facts.push_back(mapOf({{"unit", unit_},
                           {"earliestStart", Value::timestamp(start->earliest).at(span)},
                           {"latestStart", Value::timestamp(start->latest).at(span)},
                           {"maxAge", upperBoundOfAge(age)}})
                        .entries());
    return true;
  }

  bool readModification(std::string_view line) {
    static const RE2 config(R"(master-config\.yaml\W*$)");
    static const RE2 stamp(
        R"(^(?:Modify: |-[\w.+-]{9,10} .*)((\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)[.\d]* ([+-]\d{4})))");
    const bool namesFile =
        line.starts_with("File: ") || (line.starts_with('-') && RE2::PartialMatch(line, stamp));
    if (namesFile) isAboutConfig_ = RE2::PartialMatch(line, config);
    std::string whole;
    std::string time;
    std::string zone;
    if (!isAboutConfig_ || !RE2::PartialMatch(line, stamp, &whole, &time, &zone)) return namesFile;
    if (const auto changed = parseLocalTime(time, zone))
      facts.push_back({{Value::string("modified"),
                        Value::timestamp(changed->latest).at(lines_.valueOf(line).slice(whole).span())}});
    return true;
  }

  bool readVersion(std::string_view line) {
    static const RE2 server(R"(openshift v(3\.\d+\.\d+)\S*)");
    std::string version;
    if (!RE2::FullMatch(line, server, &version)) return false;
    facts.push_back({{Value::string("version"), lines_.valueOf(line).slice(version)}});
    return true;
  }

  bool readJournal(std::string_view line) {
    static const RE2 entry(R"(^\S+ +\d\d? \d\d:\d\d:\d\d ([\w.-]+) \S+: )");
    std::string writer;
    if (unit_.isNull() || !RE2::PartialMatch(line, entry, &writer)) return false;
    if (host.isNull()) host = lines_.valueOf(line).slice(writer);
    return true;
  }

  const Lines& lines_;
  Value unit_;
  bool isAboutConfig_ = false;
};

}  // namespace

std::optional<Piece> readMasterFacts(const Lines& lines, size_t at) {
  // The first fact lies within this many lines of the start.
  constexpr size_t kLinesToFirstFact = 16;
  MasterFactReader reader(lines);
  size_t end = at;
  for (size_t next = at; next < lines.size() && reader.add(lines[next], next == at);
       next = lines.skipBlank(end)) {
    end = next + 1;
    if (reader.facts.empty() && end - at > kLinesToFirstFact) break;
  }
  if (reader.facts.empty() || (lines[at].starts_with("Active: ") && isInOtherStatus(lines, at)))
    return std::nullopt;
  Values facts;
  for (Entries& fact : reader.facts) {
    fact.emplace_back(Value::string("host"), reader.host);
    facts.push_back(Value::map(std::move(fact)));
  }
  return Piece{Piece::Type::Content, end, "facts about an OpenShift 3 master", Value::list(std::move(facts))};
}

}  // namespace etcdlint
