#include "model/logs/log_search.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>
#include <span>

#include "base/strings.h"
#include "messages/log_facts.h"
#include "model/cluster.h"
#include "model/hosts.h"
#include "model/logs/log.h"
#include "model/membership/member.h"
#include "model/membership/node.h"

namespace etcdlint {
namespace {

// A dump's logs end minutes before its capture, so these are measured back from the end of the log.
constexpr int64_t kCurrentSeconds = 600;
constexpr int64_t kRecentSeconds = 3600;
// A member's restart brings an election before it and slow requests after it.
constexpr int64_t kSecondsBeforeStart = 120;
constexpr int64_t kSecondsAfterStart = 300;

std::optional<Time> newestTimeOf(const Log& log) {
  std::optional<Time> newest;
  for (const Log* sibling : log.siblings()) newest = std::max(newest, sibling->scanned->summary.end);
  return newest;
}

bool comesAfter(const LogMatches& later, const Log& laterLog, const LogSearch& search) {
  if (&laterLog == search.log) return later.lastLineNumber > search.matches->lastLineNumber;
  if (later.last && search.matches->last && later.last != search.matches->last)
    return later.last > search.matches->last;
  return search.log->scanned->origin.isPrevious && !laterLog.scanned->origin.isPrevious;
}

bool isFollowedBy(const LogSearch& search, const char* messageId) {
  return std::ranges::any_of(search.log->siblings(), [&](const Log* log) {
    return std::ranges::any_of(log->matchesOf(messageId),
                               [&](const LogMatches& later) { return comesAfter(later, *log, search); });
  });
}

Value followersOf(const LogSearch& search, const Value& others) {
  const std::vector<const Log*> logs = search.log->siblings();
  Values followers;
  for (const Value& item : others.items()) {
    const auto* other = recordIn<LogSearch>(item);
    if (other == nullptr) return Value::error("followedBy() takes a list of LogSearch, such as a signature");
    if (search.matches->count > 0 && other->matches->count > 0 && std::ranges::count(logs, other->log) > 0 &&
        comesAfter(*other->matches, *other->log, search))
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

Value groupOfSearch(const LogSearch& search, const Value& name) {
  const Value text = search.matches->groups[name.str()];
  return text.isNull() ? Value::string("").at(search.label().span()) : text;
}

}  // namespace

bool LogSearch::isCurrent() const {
  if (matches->count == 0) return false;
  const std::optional<Time> newest = newestTimeOf(*log);
  if (matches->last) return newest->seconds - matches->last->seconds <= kCurrentSeconds;
  // Lines before the first that has a time are as old as that one.
  const std::optional<Time>& start = log->scanned->summary.start;
  return !start || newest->seconds - start->seconds <= kCurrentSeconds;
}

const Value& LogSearch::knownPeer() const {
  return knownPeer_.get([this] {
    const Value host = canonicalHost(matches->groups["address"]);
    Value found = partyAt(cluster, host);
    if (found.isNull() && isLoopbackHost(host.str())) return log->owner();
    if (const Value id = matches->groups["memberId"]; found.isNull() && id.isString())
      found = partyWithId(cluster, id.str());
    // A node that calls from a new address is still known by the one in its certificate.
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
      "The lines of one log that match one of a rule's `signatures` and agree in its named groups. It points "
      "at the last of them.",
      {
          F::field("log", "Log", "The log.", [](const LogSearch& s) { return s.log->self(); }),
          F::field("count", "int", "How many lines match; 0 for a log with none.",
                   [](const LogSearch& s) { return Value::integer(s.matches->count).at(s.label().span()); }),
          F::field("text", "string", "The text that matched last.",
                   [](const LogSearch& s) {
                     return Value::string(s.matches->lastMatch.str()).at(s.label().span());
                   }),
          F::method("group", "group", "string", "A named group's text; empty if it took no part.",
                    groupOfSearch),
          F::field("first", "timestamp?", "The time of the first match.",
                   [](const LogSearch& s) { return timeOrNull(s.matches->first); }),
          F::field("last", "timestamp?", "The time of the last match.",
                   [](const LogSearch& s) { return timeOrNull(s.matches->last); }),
          F::field("tally", "string", "Count and time as words: `412 times, last at 14:42:58`.",
                   [](const LogSearch& s) {
                     const std::string when =
                         s.matches->last ? "at " + formatRfc3339(*s.matches->last).substr(11, 8) : "";
                     const std::string times = countOf(s.matches->count, "time");
                     return Value::string(trim(s.matches->count == 1 ? "once " + when
                                               : when.empty()        ? times
                                                                     : times + ", last " + when));
                   }),
          F::field("isCurrent", "bool",
                   "A match lies in the last 10 minutes that this container logged on this node, or the "
                   "lines have no times.",
                   [](const LogSearch& s) { return Value::boolean(s.isCurrent()); }),
          F::field("hasStartedSince", "bool", "After the last match, this member logged a successful start.",
                   [](const LogSearch& s) {
                     return Value::boolean(isFollowedBy(s, facts::kReady) ||
                                           isFollowedBy(s, facts::kPublished));
                   }),
          F::field("hasLaunchedSince", "bool",
                   "After the last match, its etcd was launched again, whether or not it came up.",
                   [](const LogSearch& s) { return Value::boolean(isFollowedBy(s, facts::kStart)); }),
          F::method("followedBy", "list<LogSearch>", "list<LogSearch>",
                    "The given searches whose last line comes after this one's, in the logs of the same "
                    "container on the same node: `line.followedBy(signatures.ready)`. The list is complete, "
                    "and empty if no such line follows.",
                    followersOf),
          F::field("minutes", "list<timestamp>", "The start of each minute that has a match.", ownMinutes),
          F::field("settledMinutes", "list<timestamp>",
                   "The same for the whole signature, in the last hour of all this container's logs on this "
                   "node, without the 2 minutes before and the 5 after any member's start.",
                   settledMinutes),
          F::field("peer", "string",
                   "The best name for whom the lines are about, going by the groups `address`, `memberId` "
                   "and `ips`: a node's, else a member's, else an address or ID.",
                   &LogSearch::peer),
          F::field("isKnownPeer", "bool", "That is a node or a member which the input names elsewhere.",
                   [](const LogSearch& s) { return Value::boolean(s.knownPeer().isPresent()); }),
      }};
  return type;
}

Value findLogSearches(const Cluster& cluster, const std::string& signature) {
  static const LogMatches noMatch;
  ListBuilder searches;
  searches.addGapOf(cluster.memo(findLogs));
  for (const Log* log : recordsIn<Log>(cluster.memo(findLogs))) {
    if (!log->scanned->summary.matches.contains(signature)) continue;
    const std::vector<LogMatches>& all = log->matchesOf(signature);
    for (const LogMatches& matches : all.empty() ? std::span(&noMatch, 1) : std::span(all)) {
      auto& search = cluster.add<LogSearch>();
      search.log = log;
      search.signature = signature;
      search.matches = &matches;
      searches.add(search.self());
    }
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
