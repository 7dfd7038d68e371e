#include "model/logs/log_search.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>
#include <span>

#include "base/strings.h"
#include "messages/log_facts.h"
#include "model/cluster.h"
#include "model/hosts.h"
#include "model/logs/exit.h"
#include "model/logs/log.h"
#include "model/logs/search_folding.h"
#include "model/logs/tls_faults.h"
#include "model/membership/member.h"
#include "model/membership/node.h"

namespace etcdlint {
namespace {

// A dump's logs end minutes before its capture time, so these periods end where the log ends.
constexpr int64_t kCurrentSeconds = 600;
constexpr int64_t kLastingSeconds = 60;
constexpr int64_t kRecentSeconds = 3600;
// A member's restart causes an election before it and slow requests after it.
constexpr int64_t kSecondsBeforeStart = 120;
constexpr int64_t kSecondsAfterStart = 300;

// A journal goes on with other programs' lines after etcd has exited, so etcd's own lines mark the end.
std::optional<Time> newestTimeOf(const Log& log) {
  std::optional<Time> newest;
  for (const Log* sibling : log.siblings()) {
    const LogSummary& summary = sibling->scanned->summary;
    const bool isShared = log.isEtcds() && !sibling->scanned->origin.host.empty() && summary.lastSignOfLife;
    newest = std::max(newest, isShared ? summary.lastSignOfLife : summary.end);
  }
  return newest;
}

Value followersOf(const LogSearch& search, const Value& others) {
  const std::vector<const Log*>& logs = search.log->siblings();
  Values followers;
  for (const Value& item : others.items()) {
    const auto* other = recordIn<LogSearch>(item);
    if (other == nullptr) return Value::error("followedBy() takes a list of LogSearch, such as a signature");
    if (search.matches->count > 0 && other->matches->count > 0 && std::ranges::count(logs, other->log) > 0 &&
        other->log->hasAfter(*other->matches, *search.log, *search.matches))
      followers.push_back(item);
  }
  return Value::list(std::move(followers));
}

Value minuteList(const std::set<int64_t>& starts) {
  Values minutes;
  for (const int64_t start : starts) minutes.push_back(Value::timestamp({start, 0}));
  return Value::list(std::move(minutes));
}

std::set<int64_t> minutesIn(const std::vector<const Log*>& logs, const std::string& signature) {
  std::set<int64_t> minutes;
  for (const Log* log : logs) {
    for (const LogMatches& matches : log->matchesOf(signature)) {
      for (const auto& [minute, count] : matches.countByMinute) minutes.insert(minute);
    }
  }
  return minutes;
}

Value settledMinutes(const LogSearch& search) {
  const int64_t end = newestTimeOf(*search.log).value_or(Time()).seconds;
  const std::set<int64_t> starts = minutesIn(recordsIn<Log>(search.cluster.memo(findLogs)), facts::kStart);
  std::set<int64_t> minutes = minutesIn(search.log->siblings(), search.signature);
  std::erase_if(minutes, [&](int64_t minute) {
    const auto start = starts.lower_bound(minute - kSecondsAfterStart);
    return minute < end - kRecentSeconds || (start != starts.end() && *start <= minute + kSecondsBeforeStart);
  });
  return minuteList(minutes);
}

Value ownMinutes(const LogSearch& search) {
  std::set<int64_t> minutes;
  for (const auto& [minute, count] : search.matches->countByMinute) minutes.insert(minute);
  return minuteList(minutes);
}

Value timeSpanOf(const LogSearch& search) {
  constexpr int64_t kNanos = 1'000'000'000;
  const LogMatches& matches = *search.matches;
  const int64_t seconds = matches.last.value_or(Time()).seconds - matches.first.value_or(Time()).seconds;
  // A log may state any year, and a duration holds only 292.
  return Value::duration(std::min(seconds, INT64_MAX / kNanos) * kNanos);
}

Value tallyText(const LogSearch& search) {
  const LogMatches& matches = *search.matches;
  const std::string when = matches.last ? "at " + formatRfc3339(*matches.last).substr(11, 8) : "";
  if (matches.count == 1) return Value::string(trim("once " + when));
  return Value::string(countOf(matches.count, "time") + (when.empty() ? "" : ", last " + when));
}

Value wordsOfSearch(const LogSearch& search) {
  return search.matches->count > 0 ? quotationOf(*search.matches) : Value::string("");
}

Value groupOfSearch(const LogSearch& search, const Value& name) {
  const Value text = search.matches->groups[name.str()];
  return text.isNull() ? Value::string("").at(search.label().span()) : text;
}

}  // namespace

bool LogSearch::isCurrent() const { return hasMatchInLast(kCurrentSeconds); }

bool LogSearch::hasMatchInLast(int64_t seconds) const {
  if (matches->count == 0) return false;
  const std::optional<Time> newest = newestTimeOf(*log);
  if (matches->last) return newest->seconds - matches->last->seconds <= seconds;
  // A match without a time comes before the log's first time, so that time is used.
  const std::optional<Time>& start = log->scanned->summary.start;
  return !start || newest->seconds - start->seconds <= seconds;
}

const Value& LogSearch::knownPeer() const {
  return knownPeer_.get([this] {
    const Value host = canonicalHost(matches->groups["address"]);
    Value found = partyAt(cluster, host);
    if (found.isNull() && isLoopbackHost(host.str())) return log->owner();
    if (const Value id = matches->groups["memberId"]; found.isNull() && id.isString())
      found = partyWithId(cluster, id.str());
    // A node that connects from a new address can be identified by the address in its certificate.
    for (const Value& certified : loggedItems(matches->groups["ips"])) {
      if (found.isNull() && !isLoopbackHost(certified.str()))
        found = partyAt(cluster, canonicalHost(certified));
    }
    return found;
  });
}

Value LogSearch::peer() const {
  const Value id = matches->groups["memberId"];
  const Value host = canonicalHost(matches->groups["address"]);
  const Value name = knownPeer().isPresent() ? knownPeer()
                     : host.isString()       ? host
                                             : Value::string(id.isString() ? "member " + id.str() : "a peer");
  return name.at(label().span());
}

const RecordType& LogSearch::recordType() {
  using F = FieldsOf<LogSearch>;
  static const RecordType type = {
      "LogSearch",
      "The lines of one log that match one of a rule's `signatures` and have the same values in its named "
      "groups. As evidence, it points at the last of these lines.",
      {
          F::field("log", "Log", "The log that holds the lines.",
                   [](const LogSearch& s) { return s.log->self(); }),
          F::field("count", "int", "The number of matching lines. It is 0 for a log that has none.",
                   [](const LogSearch& s) { return Value::integer(s.matches->count).at(s.label().span()); }),
          F::field("text", "string", "The text that matched in the last line.",
                   [](const LogSearch& s) {
                     return Value::string(s.matches->lastMatch.str()).at(s.label().span());
                   }),
          F::field("words", "string", "The last line's whole message and error.", wordsOfSearch),
          F::field("cause", "string?", "The catalogue's cause for the last line. Null if it has none.",
                   [](const LogSearch& s) { return causeOfLine(*s.matches); }),
          F::field("fix", "string?", "The catalogue's fix for the last line. Null if it has none.",
                   [](const LogSearch& s) { return fixOfLine(*s.matches); }),
          F::field(
              "variants", "int",
              "How many distinct values of the groups are counted together here, such as the addresses of "
              "many clients. It is usually 1.",
              [](const LogSearch& s) { return Value::integer(s.matches->variants); }),
          F::method("group", "group", "string",
                    "The text of a named group. It is empty if the group captured nothing.", groupOfSearch),
          F::field("first", "timestamp?", "The time of the first match. Null if no matching line has a time.",
                   [](const LogSearch& s) { return timeOrNull(s.matches->first); }),
          F::field("last", "timestamp?", "The time of the last match. Null if no matching line has a time.",
                   [](const LogSearch& s) { return timeOrNull(s.matches->last); }),
          F::field("timeSpan", "duration",
                   "The time from the first match to the last. It is zero if no matching line has a time.",
                   timeSpanOf),
          F::field("tally", "string",
                   "The count and the last time, for a message: `412 times, last at 14:42:58`.", tallyText),
          F::field("isCurrent", "bool",
                   "There is a match in the last 10 minutes that this container logged on this node, or "
                   "there is one and the lines have no times.",
                   [](const LogSearch& s) { return Value::boolean(s.isCurrent()); }),
          F::field(
              "lastsToEnd", "bool",
              "There is a match in the last minute that this container logged on this node, or there is one "
              "and the lines have no times.",
              [](const LogSearch& s) { return Value::boolean(s.hasMatchInLast(kLastingSeconds)); }),
          F::field("isOngoing", "bool", "`isCurrent` is true, and `hasStartedSince` is false.",
                   [](const LogSearch& s) {
                     return Value::boolean(s.isCurrent() && !s.log->hasStartedSince(*s.matches));
                   }),
          F::field("hasStartedSince", "bool", "This member logged a successful start after the last match.",
                   [](const LogSearch& s) { return Value::boolean(s.log->hasStartedSince(*s.matches)); }),
          F::field("hasLaunchedSince", "bool",
                   "This member's etcd was launched again after the last match, whether or not that start "
                   "succeeded.",
                   [](const LogSearch& s) {
                     return Value::boolean(s.log->isFollowedBy(*s.matches, facts::kStart));
                   }),
          F::method("followedBy", "list<LogSearch>", "list<LogSearch>",
                    "The given searches whose last line comes after this one's, in the logs of the same "
                    "container on the same node: `line.followedBy(signatures.ready)`. The list is complete, "
                    "and empty if no such line follows.",
                    followersOf),
          F::field("minutes", "list<timestamp>", "The start of each minute that has a match.", ownMinutes),
          F::field(
              "settledMinutes", "list<timestamp>",
              "The minutes with any match of the signature, in the last hour of this container's logs on "
              "this node. The 2 minutes before and the 5 minutes after any member's start are left out.",
              settledMinutes),
          F::field("peer", "string",
                   "The party that the lines are about, found from the groups `address`, `memberId` and "
                   "`ips`. It is a node's name if possible, then a member's name, then an address or ID.",
                   &LogSearch::peer),
          F::field("isKnownPeer", "bool", "`peer` is a node or a member that the input also names elsewhere.",
                   [](const LogSearch& s) { return Value::boolean(s.knownPeer().isPresent()); }),
          F::field("tlsFault",
                   "string{none,peer-certificate,own-ca-bundle,own-certificate,client-certificate,serving-"
                   "certificate}",
                   "What is at fault, judged from all logs. Only the messages `caller-certificate-rejected`, "
                   "`peer-certificate-rejected` and `own-certificate-rejected` have it. `peer-certificate` "
                   "and `client-certificate` belong to `peer`. `own-ca-bundle`, `own-certificate` (which a "
                   "peer rejects) and `serving-certificate` (which a client rejects) belong to the log's "
                   "owner. It is `none` if the lines are not current, or if other lines explain them.",
                   tlsFaultOf),
      }};
  return type;
}

Value findLogSearches(const Cluster& cluster, const std::string& signature) {
  ListBuilder searches;
  searches.addGapOf(cluster.memo(findLogs));
  for (const Log* log : recordsIn<Log>(cluster.memo(findLogs))) {
    if (!log->scanned->summary.matches.contains(signature)) continue;
    const auto [known, isNew] = log->searchesBySignature.try_emplace(signature);
    if (isNew) known->second = searchesIn(*log, signature);
    for (const Value& search : known->second) searches.add(search);
    if (log->isEtcds()) searches.addGapOf(cluster.memo(findMissingMemberLogs));
  }
  return searches.build();
}

Values loggedItems(const Value& text) {
  static const RE2 item(R"(([^\s",\\]+))");
  Values items;
  re2::StringPiece rest(text.str());
  for (re2::StringPiece found; RE2::FindAndConsume(&rest, item, &found);)
    items.push_back(text.slice({found.data(), found.size()}));
  return items;
}

}  // namespace etcdlint
