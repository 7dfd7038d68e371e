#include "fuzz/seeds.h"

#include <re2/re2.h>

#include <set>

#include "base/strings.h"
#include "fuzz/changes.h"
#include "read/document/decode.h"
#include "read/document/documents.h"
#include "rules/rule_reader.h"
#include "rules/rule_set.h"
#include "ruletest/test_input.h"
#include "source/built_in.h"

namespace etcdlint::fuzz {
namespace {

constexpr size_t kMaxSeedBytes = 8000;

const std::vector<Rule>& rulesWithTests() {
  static const std::vector<Rule> rules = [] {
    std::vector<Rule> all = loadRules({}).rules;
    for (Rule& rule : all) rule = inFull(rule);
    return all;
  }();
  return rules;
}

void addScripts(const Value& value, std::set<std::string>& scripts) {
  if (value.str().starts_with("#!") || value.str().starts_with("set -")) scripts.insert(value.str());
  for (const Value& item : value.items()) addScripts(item, scripts);
  for (const Entry& entry : value.entries()) addScripts(entry.second, scripts);
}

}  // namespace

Seeds expressionSeeds() {
  Seeds seeds = {
      "[1, 2u, 3.5].map(x, string(x)).join(',').split(',', 2).sortBy(s, -size(s))",
      "{'a': [b'\\x00', null], 'b': {1: true}}.transformMap(k, v, [?optional.of(k), v]).?a.orValue(0)",
      "'%s %d %.2f %x %e %b %o'.format(['é', -1, 2.0, 255, 1e3, true, 8])",
      "'aé1bc'.substring(1, 5).upperAscii().indexOf('1', 2)",
      "(timestamp('2025-06-02T09:30:00.5+02:00') - duration('1h2.5m')).getDayOfYear('Europe/Paris')",
      "cidr('fd00::/64').containsIP(ip('fd00::1')) && 153 % 7 * 3 / -2 < 0",
      "url('https://[::1]:2379/a%20b?c=d').getQuery().size() > 0",
      "quantity('1.5Gi').add(quantity('2e3')).asInteger()",
      "semver('v3.5.1-rc.1', true).compareTo(semver('3.6.0'))",
      "lists.range(9).slice(2, 7).reverse().distinct().sum() in [[1], [2]].flatten()",
      "int(1e18) < uint('7') ? [] : r'\\d'.findAll('.')",
      "cel.bind(x, 'a\\u00e9b', sets.contains([x.charAt(1)], [x.replace('a', 'b', 1).trim()]))"};
  for (const Rule& rule : rulesWithTests()) {
    for (const Check& check : rule.checks) {
      seeds.emplace_back(check.assertion.span.bytes());
      for (const NamedExpression& loop : check.forEach) seeds.emplace_back(loop.expression.span.bytes());
    }
  }
  return seeds;
}

Seeds scriptSeeds() {
  std::set<std::string> scripts = {
      "f() { local a=$1; }\nfor x in a b; do case $x in a|b) . /etc/e ;; esac; done\ncat <<EOF >&2\n${A:?} "
      "`id`\nEOF\n"
      "if [[ -n ${B#x} ]]; then unset C; fi\nwhile ((1)); do C+=$((1 + 2)); done\nexec env -i D='$' etcd "
      "--a=\"${A:-$(b)}\""};
  for (const BuiltInFile& file : builtInFixtureFiles()) {
    Problems ignored;
    if (file.path.ends_with("/pods.yaml"))
      addScripts(readEmbedded(decodeText("", std::string(file.bytes)), ignored), scripts);
  }
  return {scripts.begin(), scripts.end()};
}

Seeds filesHolding(const std::string& pattern) {
  const RE2 expression(pattern);
  std::set<std::string> seeds;
  const auto offer = [&](std::string_view bytes) {
    if (bytes.size() <= kMaxSeedBytes && RE2::PartialMatch(bytes, expression)) seeds.emplace(bytes);
  };
  for (const BuiltInFile& file : builtInFixtureFiles()) offer(file.bytes);
  for (const Rule& rule : rulesWithTests()) {
    for (const RuleTest& test : rule.tests) {
      for (const auto& [path, content] : test.files) offer(content.str());
    }
  }
  return {seeds.begin(), seeds.end()};
}

Seeds inputSeeds() {
  std::set<std::string> seeds;
  for (const Rule& rule : rulesWithTests()) {
    for (const RuleTest& test : rule.tests) {
      const std::string changes = test.status == "failed" ? changesOfFiles(test.fixture, inputOf(test)) : "";
      if (changes.size() <= kMaxSeedBytes) seeds.insert(changes);
    }
  }
  return {seeds.begin(), seeds.end()};
}

}  // namespace etcdlint::fuzz
