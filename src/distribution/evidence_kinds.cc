#include "distribution/evidence_kinds.h"

#include <algorithm>

#include "base/strings.h"
#include "distribution/built_in_data.h"
#include "distribution/missing.h"

namespace etcdlint {
namespace {

const Value& evidenceKinds() {
  static const Value kinds = [] {
    Value all = readBuiltInData("evidence/kinds.yaml");
    for (const auto& [id, kind] : all.entries())
      requireKeys(kind, {"name", "collect", "collectAs", "withoutOperator", "isSubject"});
    return all;
  }();
  return kinds;
}

// Returns "objects" for "objects/Node", and any other id unchanged.
std::string_view entryKeyOf(std::string_view id) { return id.substr(0, id.find('/')); }

std::string withKindOf(std::string_view id, const std::string& text) {
  const std::string_view kind = id.substr(id.find('/') + 1);
  return replaceAll(replaceAll(text, "{kind}", lowerAscii(kind)), "{Kind}", kind);
}

}  // namespace

bool isEvidenceKind(std::string_view id) { return evidenceKinds().find(entryKeyOf(id)) != nullptr; }

std::string nameOfEvidence(std::string_view id) {
  return isEvidenceKind(id) ? withKindOf(id, evidenceKinds()[entryKeyOf(id)]["name"].str()) : std::string(id);
}

std::vector<std::string> namesOfEvidence(const Missing& ids) {
  std::vector<std::string> names;
  std::ranges::transform(ids, std::back_inserter(names), nameOfEvidence);
  std::ranges::sort(names);
  return names;
}

std::string idOfEvidenceNamed(std::string_view name) {
  for (const auto& [id, kind] : evidenceKinds().entries()) {
    if (kind["name"].str() == name) return id.str();
  }
  const std::string prefix = nameOfEvidence(missing::objectsOfKind(""));
  return name.starts_with(prefix) ? missing::objectsOfKind(name.substr(prefix.size())) : std::string(name);
}

std::string evidenceOn(const Distribution& distribution, std::string_view id) {
  const Value other = evidenceKinds()[id]["withoutOperator"];
  const bool isReplaced = other.isString() && !distribution.hasOperator;
  return isReplaced ? other.str() : std::string(id);
}

std::string howToCollect(const Distribution& distribution, std::string_view id) {
  if (const Value other = evidenceKinds()[entryKeyOf(id)]["collectAs"]; other.isString())
    return howToCollect(distribution, other.str());
  const Value own = distribution.collect[entryKeyOf(id)];
  return withKindOf(id, (own.isString() ? own : evidenceKinds()[entryKeyOf(id)]["collect"]).str());
}

bool isMissingSubject(std::string_view id) { return evidenceKinds()[entryKeyOf(id)]["isSubject"].isTrue(); }

}  // namespace etcdlint
