#include "rules/rule_set.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "base/strings.h"
#include "read/document/decode.h"
#include "read/document/packed.h"
#include "rules/config.h"
#include "rules/rule_reader.h"
#include "source/built_in.h"
#include "source/folder.h"
#include "source/walk.h"

namespace etcdlint {
namespace {

void addRule(Rule rule, RulesById& rules, Problems& problems) {
  const auto [place, isNew] = rules.try_emplace(rule.id);
  if (isNew) {
    place->second = std::move(rule);
  } else {
    problems.push_back(problemAt(rule.idSpan, fmt::format("the id '{}' is already taken by {}", rule.id,
                                                          place->second.idSpan.text->name())));
  }
}

void addBuiltIns(RulesById& rules, Problems& problems) {
  const auto trees = builtInRuleTrees();
  for (const BuiltInFile& file : builtInRuleFiles()) {
    const TextPtr text = Text::file("<built-in>/" + std::string(file.path), std::string(file.bytes));
    if (auto rule = readQuickly(unpackDocument(trees.at(file.path), text), problems))
      addRule(std::move(*rule), rules, problems);
  }
}

// Returns whether the path is a rule's file. The fixtures of a rule's tests are YAML too, and are excluded.
bool isRuleFile(std::string_view path) {
  const std::string lower = "/" + lowerAscii(path);
  const bool isHidden = lower[lower.rfind('/') + 1] == '.';
  return (lower.ends_with(".yaml") || lower.ends_with(".yml")) && !isHidden && !contains(lower, "/fixtures/");
}

void addFolder(const std::string& folder, RulesById& rules, Problems& problems) {
  const size_t problemsBefore = problems.size();
  const MemoryFiles files = readFiles(folder, isRuleFile, problems);
  std::error_code ignored;
  const bool isFolder = std::filesystem::is_directory(folder, ignored);
  for (const auto& [path, bytes] : files) {
    const TextPtr text =
        decodeText(isFolder ? (std::filesystem::path(folder) / path).string() : folder, bytes);
    for (Rule& rule : readRules(text, problems)) addRule(std::move(rule), rules, problems);
  }
  if (files.empty() && problems.size() == problemsBefore)
    problems.push_back({folder, 0, 0, "contains no .yaml rule file"});
}

// `explains` may name a rule that is not loaded, so an id is a mistake only if it is close to a loaded one.
void findMisspeltSymptoms(const RulesById& rules, Problems& problems) {
  const std::vector<std::string> ids = idsOf(rules);
  for (const auto& [id, rule] : rules) {
    for (const Value& symptom : rule.explains) {
      const std::string hint = rules.contains(symptom.str()) ? "" : didYouMean(symptom.str(), ids);
      if (!hint.empty())
        problems.push_back(
            problemAt(symptom.span(), fmt::format("there is no rule '{}'{}", symptom.str(), hint)));
    }
  }
}

// A rule may explain a built-in outage rule that is not loaded, or that a format 1 rule has replaced.
void markCausesOfOutages(RulesById& rules, bool hasBuiltIns) {
  RulesById builtIns;
  Problems ignored;
  const bool explainsAny =
      std::ranges::any_of(rules, [](const auto& rule) { return !rule.second.explains.empty(); });
  if (!hasBuiltIns && explainsAny) addBuiltIns(builtIns, ignored);
  const auto isOutage = [&](const Value& id) {
    const auto loaded = rules.find(id.str());
    if (loaded != rules.end() && (loaded->second.isOutage || loaded->second.formatVersion > 1))
      return loaded->second.isOutage;
    const auto builtIn = builtIns.find(id.str());
    return builtIn != builtIns.end() && builtIn->second.isOutage;
  };
  for (auto& [id, rule] : rules) rule.explainsOutage = std::ranges::any_of(rule.explains, isOutage);
}

std::vector<Notice> typeNoticesOf(const std::vector<Rule>& rules) {
  std::vector<Notice> notices;
  for (const Rule& rule : rules) {
    for (const Problem& error : rule.typeErrors) {
      notices.push_back(
          {"rule-type",
           fmt::format("rule {} has a type error at column {}: {}", rule.id, error.column, error.message),
           error.file, error.line});
    }
  }
  return notices;
}

// Reports and removes each cycle in `explains`, so that following the causes of a finding always ends.
class CycleCutter {
 public:
  CycleCutter(RulesById& rules, Problems& problems) : rules_(rules), problems_(problems) {}

  void visit(const std::string& id) {
    const auto found = rules_.find(id);
    if (found == rules_.end() || !visited_.insert(id).second) return;
    path_.push_back(id);
    std::erase_if(found->second.explains, [this](const Value& symptom) { return closesCycle(symptom); });
    for (const Value& symptom : found->second.explains) visit(symptom.str());
    path_.pop_back();
  }

 private:
  bool closesCycle(const Value& symptom) {
    std::vector<std::string> cycle(std::ranges::find(path_, symptom.str()), path_.end());
    if (cycle.empty()) return false;
    cycle.push_back(symptom.str());
    problems_.push_back(problemAt(symptom.span(), "'explains' forms a cycle: " + join(cycle, " -> ")));
    return true;
  }

  RulesById& rules_;
  Problems& problems_;
  std::set<std::string> visited_;
  std::vector<std::string> path_;
};

// Returns the ids that match the patterns. A pattern that matches nothing is reported, because a misspelt one
// could make a gate pass.
std::set<std::string> matching(const Values& patterns, const std::vector<std::string>& ids,
                               std::string_view option, Problems& problems) {
  std::set<std::string> matched;
  for (const Value& pattern : patterns) {
    std::vector<std::string> found;
    std::ranges::copy_if(ids, std::back_inserter(found),
                         [&](const std::string& id) { return matchesGlob(pattern.str(), id); });
    if (found.empty()) {
      problems.push_back(
          problemAt(pattern.span(),
                    fmt::format("{}'{}' matches no rule{}", pattern.span() ? "" : std::string(option) + " ",
                                pattern.str(), didYouMean(pattern.str(), ids))));
    }
    matched.insert(found.begin(), found.end());
  }
  return matched;
}

void select(RulesById all, const RuleOptions& options, const Config& config, LoadedRules& loaded) {
  const std::vector<std::string> ids = idsOf(all);
  const bool isReplaced = !options.select.empty();
  const Values wanted = isReplaced ? stringList(options.select).items() : config.select;
  const std::set<std::string> selected = matching(wanted, ids, "--select", loaded.problems);
  std::set<std::string> ignored =
      matching(stringList(options.ignore).items(), ids, "--ignore", loaded.problems);
  if (!isReplaced) ignored.merge(matching(config.ignore, ids, "", loaded.problems));
  for (const Waiver& waiver : config.waivers) matching({waiver.rule}, ids, "", loaded.problems);
  loaded.rules.reserve(all.size());
  for (auto& [id, rule] : all) {
    if ((wanted.empty() || selected.contains(id)) && !ignored.contains(id))
      loaded.rules.push_back(std::move(rule));
  }
  const bool isNarrowed = loaded.rules.size() < all.size();
  loaded.required =
      matching(stringList(options.require).items(), idsOf(loaded.rules),
               isNarrowed ? "after --select and --ignore, --require" : "--require", loaded.problems);
  loaded.required.merge(
      matching(config.require, isReplaced ? ids : idsOf(loaded.rules), "", loaded.problems));
}

}  // namespace

LoadedRules loadRules(const RuleOptions& options) {
  LoadedRules loaded;
  const Config config = options.config.empty() ? Config() : readConfig(options.config, loaded.problems);
  loaded.waivers = config.waivers;
  loaded.distribution = config.distribution;
  if (!options.baseline.empty()) loaded.baseline = readBaseline(options.baseline, loaded.problems);
  RulesById all;
  if (options.withBuiltIns) addBuiltIns(all, loaded.problems);
  std::set<std::string> seen;
  for (const auto* folders : {&config.folders, &options.folders}) {
    for (const std::string& folder : *folders) {
      if (seen.insert(absolutePath(folder)).second) addFolder(folder, all, loaded.problems);
    }
  }
  adjustRules(config, all, loaded.problems);
  findMisspeltSymptoms(all, loaded.problems);
  CycleCutter cutter(all, loaded.problems);
  for (const auto& [id, rule] : all) cutter.visit(id);
  markCausesOfOutages(all, options.withBuiltIns);
  const std::vector<std::string> ids = idsOf(all);
  select(std::move(all), options, config, loaded);
  loaded.notices = typeNoticesOf(loaded.rules);
  loaded.leftOut = ids;
  std::erase_if(loaded.leftOut, [&loaded](const std::string& id) {
    return std::ranges::binary_search(loaded.rules, id, {}, &Rule::id);
  });
  return loaded;
}

InputPlan inputPlanOf(const std::vector<Rule>& rules) {
  InputPlan inputPlan;
  for (const Rule& rule : rules) {
    std::ranges::copy(rule.inputPlan.collections, std::back_inserter(inputPlan.collections));
    std::ranges::copy(rule.inputPlan.signatures, std::back_inserter(inputPlan.signatures));
  }
  return inputPlan;
}

std::vector<std::string> idsOf(const std::vector<Rule>& rules) {
  std::vector<std::string> ids;
  ids.reserve(rules.size());
  for (const Rule& rule : rules) ids.push_back(rule.id);
  return ids;
}

}  // namespace etcdlint
