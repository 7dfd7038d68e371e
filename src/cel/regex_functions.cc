#include <re2/re2.h>

#include <memory>

#include "cel/functions.h"

namespace etcdlint::cel {
namespace {

constexpr size_t kMaxCachedPatterns = 256;

using Search = Value (*)(const Arguments&, const RE2&);

Implementation withPattern(Search search) {
  return [search](const Arguments& a) {
    thread_local std::map<std::string, std::unique_ptr<RE2>> compiled;
    if (compiled.size() > kMaxCachedPatterns) compiled.clear();
    std::unique_ptr<RE2>& pattern = compiled[a[1].str()];
    if (!pattern) pattern = std::make_unique<RE2>(a[1].str(), RE2::Quiet);
    if (!pattern->ok()) return Value::error("invalid pattern: " + pattern->error());
    a.budget.spend(static_cast<uint64_t>(pattern->ProgramSize()));
    return search(a, *pattern);
  };
}

Values findMatches(const Arguments& a, const RE2& pattern, int64_t limit) {
  const std::string& text = a[0].str();
  Values found;
  re2::StringPiece match;
  for (size_t from = 0; std::ssize(found) != limit && from <= text.size() &&
                        pattern.Match(text, from, text.size(), RE2::UNANCHORED, &match, 1);) {
    a.budget.spend(1);
    found.push_back(a[0].slice(std::string_view(match.data(), match.size())));
    from = static_cast<size_t>(match.data() - text.data()) + std::max<size_t>(match.size(), 1);
  }
  return found;
}

Value matches(const Arguments& a, const RE2& pattern) {
  return Value::boolean(RE2::PartialMatch(a[0].str(), pattern));
}

Value find(const Arguments& a, const RE2& pattern) {
  const Values found = findMatches(a, pattern, 1);
  return found.empty() ? Value::string("") : found.front();
}

Value findAll(const Arguments& a, const RE2& pattern) {
  return Value::list(findMatches(a, pattern, a.size() > 2 ? a[2].asInt() : -1));
}

}  // namespace

void addRegexFunctions(Library& library) {
  library.add("matches(string, string) -> bool", withPattern(matches));
  library.add("<string>.matches(string) -> bool", withPattern(matches));
  library.add("<string>.find(string) -> string", withPattern(find));
  library.add("<string>.findAll(string) -> list<string>", withPattern(findAll));
  library.add("<string>.findAll(string, int) -> list<string>", withPattern(findAll));
}

}  // namespace etcdlint::cel
