#include "read/settings/file_kinds.h"

#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "base/strings.h"
#include "read/document/prompt.h"
#include "read/settings/systemd_unit.h"

namespace etcdlint {

bool isWholeEnvFile(const TextPtr& text) {
  static const RE2 ownSetting(R"((?m)^[ \t]*(?:export +)?ETCD_(NAME|DATA_DIR) *=)");
  const std::vector<std::string_view> lines = split(text->bytes(), '\n');
  const auto isPasted = [](std::string_view line) {
    return isFence(line) || (!line.starts_with('#') && readPrompt(line)) || isEllipsis(line);
  };
  std::map<std::string, int> counts;
  re2::StringPiece rest(text->bytes());
  for (std::string name; RE2::FindAndConsume(&rest, ownSetting, &name);) ++counts[name];
  return !counts.empty() && counts["NAME"] <= 1 && !contains(text->bytes(), "ALL_ETCD_ENDPOINTS") &&
         std::ranges::none_of(lines, isPasted);
}

bool isEtcdsUnit(std::string_view text) {
  static const RE2 startsEtcd(R"((?m)^\s*(?:ExecStart=.*[/ "]etcd(?:\s|$)|Environment=.*ETCD_))");
  return isSystemdUnit(text) && RE2::PartialMatch(text, startsEtcd);
}

bool isMasterConfig(const Value& document) {
  return document["kind"].str() == "MasterConfig" || document["kubernetesMasterConfig"].is(Kind::Map);
}

bool isKubeconfig(const Value& document) {
  return document["kind"].str() == "Config" && document.find("users") != nullptr;
}

bool saysItIsAPod(std::string_view text) {
  static const RE2 kind(R"(\bkind"?: *["']?Pod\b)");
  return RE2::PartialMatch(text, kind);
}

}  // namespace etcdlint
