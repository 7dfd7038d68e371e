#include "model/logs/search_folding.h"

#include <algorithm>
#include <map>

#include "model/cluster.h"
#include "model/logs/log.h"
#include "model/logs/log_search.h"

namespace etcdlint {
namespace {

// No cluster has more peers than this, so more callers that nothing else names are clients.
constexpr size_t kMaxUnknownCallers = 8;
constexpr size_t kMaxOtherSearches = 100;

using Searches = std::vector<LogSearch*>;

void foldInto(LogSearch& kept, const LogSearch& other) {
  if (kept.matches != &kept.folded) kept.folded = *kept.matches;
  kept.matches = &kept.folded;
  kept.folded.absorb(*other.matches);
}

// Returns the groups that do not identify the caller.
std::string whatHappened(const LogSearch& search) {
  std::string key;
  for (const auto& [name, text] : search.matches->groups.entries()) {
    if (name.str() != "address" && name.str() != "ips" && name.str() != "names")
      key += name.str() + "=" + text.str() + "\n";
  }
  return key;
}

Searches foldCallers(const Searches& searches) {
  std::map<std::string, Searches> alike;
  for (LogSearch* search : searches) alike[whatHappened(*search)].push_back(search);
  Searches kept;
  for (const auto& [key, callers] : alike) {
    const size_t folded = callers.size() > kMaxUnknownCallers ? callers.size() - 1 : 0;
    for (size_t i = 0; i < folded; ++i) foldInto(*callers.back(), *callers[i]);
    kept.insert(kept.end(), callers.begin() + static_cast<ptrdiff_t>(folded), callers.end());
  }
  return kept;
}

void sortByLastLine(Searches& searches) {
  std::ranges::sort(searches, {}, [](const LogSearch* search) { return search->matches->position(); });
}

void foldOldestSearches(Searches& searches) {
  if (searches.size() <= kMaxOtherSearches) return;
  sortByLastLine(searches);
  const auto oldestKept = searches.end() - kMaxOtherSearches;
  for (auto each = searches.begin(); each != oldestKept; ++each) foldInto(**oldestKept, **each);
  searches.erase(searches.begin(), oldestKept);
}

}  // namespace

Values searchesIn(const Log& log, const std::string& signature) {
  static const LogMatches noMatch;
  const std::vector<LogMatches>& all = log.matchesOf(signature);
  Searches searches;
  Searches aboutStrangers;
  for (const LogMatches& matches : all.empty() ? std::span(&noMatch, 1) : std::span(all)) {
    auto& search = log.cluster.add<LogSearch>();
    search.log = &log;
    search.signature = signature;
    search.matches = &matches;
    (all.size() <= kMaxUnknownCallers || search.knownPeer().isPresent() ? searches : aboutStrangers)
        .push_back(&search);
  }
  aboutStrangers = foldCallers(aboutStrangers);
  foldOldestSearches(aboutStrangers);
  searches.insert(searches.end(), aboutStrangers.begin(), aboutStrangers.end());
  sortByLastLine(searches);
  Values records;
  for (const LogSearch* search : searches) records.push_back(search->self());
  return records;
}

}  // namespace etcdlint
