#include "distribution/config_file.h"

#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "base/strings.h"
#include "distribution/flag_table.h"
#include "value/print.h"

namespace etcdlint {
namespace {

// Calls `take` with each setting's flag name, key and value.
template <typename Take>
void forEachSetting(const Value& document, Take take) {
  // etcd reads these keys only inside a section, and silently ignores them anywhere else.
  static const RE2 sectionOnlyKey(
      "(?:peer-)?(?:(?:client-)?(?:cert|key)-file|trusted-ca-file|client-cert-auth|auto-tls)");
  static const std::map<std::string_view, std::string> sections = {
      {"client-transport-security", ""}, {"peer-transport-security", "peer-"}, {"socket-options", "socket-"}};
  for (const auto& [key, value] : document.entries()) {
    const auto section = sections.find(key.str());
    if (section == sections.end()) {
      const std::string name = replaceAll(key.str(), "catch-up", "catchup");
      take(RE2::FullMatch(name, sectionOnlyKey) ? name + " outside its section" : name, key, value);
      continue;
    }
    for (const auto& [inner, setting] : value.entries()) {
      const std::string& name = inner.str();
      const std::string kind = name == "allowed-hostname" && section->second.empty() ? "client-cert-"
                               : name.starts_with("allowed-")                        ? "cert-"
                                                                                     : "";
      take(section->second + kind + name, inner, setting);
    }
  }
}

}  // namespace

bool isEtcdConfig(const Value& document) {
  static const RE2 distinctiveKey(
      "name|(?:listen|advertise|initial)-.*|force-new-cluster|heartbeat-interval|election-timeout");
  size_t known = 0;
  size_t all = 0;
  bool hasDistinctiveKey = false;
  forEachSetting(document, [&](const std::string& name, const Value&, const Value&) {
    ++all;
    known += isFlagOfAnyRelease(name) && name != "version" && name != "config" ? 1 : 0;
    hasDistinctiveKey = hasDistinctiveKey || RE2::FullMatch(name, distinctiveKey);
  });
  return hasDistinctiveKey && known >= 2 && 2 * known > all;
}

Value settingsOfConfig(const Value& document) {
  Entries settings;
  forEachSetting(document, [&settings](const std::string& name, const Value& key, const Value& value) {
    const std::string text = value.is(Kind::List) ? replaceAll(toProse(value), ", ", ",")
                             : value.isString()   ? value.str()
                                                  : toProse(value);
    const bool isEmpty = value.isNull() || text.empty() || (value.is(Kind::List) && value.items().empty());
    if (!isEmpty)
      settings.emplace_back(Value::string(name).at(key.span()), Value::string(text).at(value.span()));
  });
  return Value::map(std::move(settings)).at(document.span());
}

}  // namespace etcdlint
