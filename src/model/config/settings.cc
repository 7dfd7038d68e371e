#include "model/config/settings.h"

#include <algorithm>

#include "base/address.h"
#include "base/strings.h"
#include "distribution/flag_table.h"
#include "distribution/missing.h"
#include "model/config/container.h"
#include "model/distribution_search.h"
#include "model/hosts.h"

namespace etcdlint {
namespace {

Value existsIn(const Option& option, const Value& version) {
  const auto exists = hasFlag(version.str(), option.name, distributionOf(option.cluster));
  return exists ? Value::boolean(*exists) : Value::unknown(missing::kFlagTable);
}

// Why etcd would refuse the URL; empty if it would not.
Value faultOfUrl(const SettingUrl& url) {
  const std::string& text = url.text.str();
  if (isSocketUrl(text)) return Value::string("");
  const Url parts = Url::split(text);
  Value host = hostOfUrl(url.text);
  if (host.isUnknown() && !parts.host.empty()) return host;
  const auto port = parseUint(parts.port);
  const char* fault = "";
  if (lowerAscii(parts.scheme) != "http" && lowerAscii(parts.scheme) != "https") {
    fault = "does not start with https:// or http://";
  } else if (contains(parts.host, ":") && !parts.host.starts_with('[')) {
    fault = "has an IPv6 address without brackets";
  } else if (parts.host.empty() && !url.setting.starts_with("listen-")) {
    fault = "has no host";
  } else if (!port || *port > UINT16_MAX) {
    fault = "has no valid port";
  } else if (!parts.path.empty()) {
    fault = "has a path";
  } else if (url.setting.starts_with("listen-") && !parts.host.empty() && host.str() != "localhost" &&
             familyOf(host.str()) == 0 && !contains(host.str(), "%")) {
    fault = "names a host where etcd needs an address to listen on";
  }
  return Value::string(fault).at(url.text.span());
}

}  // namespace

const RecordType& Option::recordType() {
  using F = FieldsOf<Option>;
  static const RecordType type = {
      "Option",
      "A flag of the etcd server, an `ETCD_*` variable that it inherits, or a key of its configuration file.",
      {
          F::field("written", "string", "`--data-dir` or `ETCD_DATA_DIR`.", &Option::written),
          F::field("name", "string", "The setting's name: `data-dir`.",
                   [](const Option& o) { return Value::string(o.name); }),
          F::field("isFlag", "bool", "It is a flag.",
                   [](const Option& o) { return Value::boolean(o.written.str().starts_with('-')); }),
          F::field("twin", "string?",
                   "For a flag, the name of the variable that gives the same setting, if that is set too.",
                   &Option::twin),
          F::field("existsAnywhere", "bool",
                   "Some release from 3.3 to 3.7, or OpenShift's build, has this setting.",
                   [](const Option& o) { return Value::boolean(isFlagOfAnyRelease(o.name)); }),
          F::method("existsIn", "string", "bool",
                    "This etcd version has the setting. Unknown outside 3.3 to 3.7.", existsIn),
      }};
  return type;
}

const RecordType& SettingUrl::recordType() {
  using F = FieldsOf<SettingUrl>;
  static const RecordType type = {
      "SettingUrl",
      "One URL in an instance's `listen-*`, `*advertise-*` or `initial-cluster` settings.",
      {
          F::field("text", "string", "The URL as written.", &SettingUrl::text),
          F::field("setting", "string", "The setting's name.",
                   [](const SettingUrl& u) { return Value::string(u.setting); }),
          F::field("memberName", "string?", "In `initial-cluster`, whose it is.", &SettingUrl::memberName),
          F::field("host", "string", "Its host, in canonical spelling.",
                   [](const SettingUrl& u) { return hostOfUrl(u.text); }),
          F::field("canonical", "string", "The URL with that spelling, for comparing.",
                   [](const SettingUrl& u) {
                     Value host = hostOfUrl(u.text);
                     const Url parts = Url::split(u.text.str());
                     return host.isUnknown() ? host
                                             : Value::string(lowerAscii(parts.scheme) + "://" + host.str() +
                                                             ":" + std::string(parts.port))
                                                   .at(u.text.span());
                   }),
          F::field("isLocal", "bool", "It is a unix socket or on loopback.",
                   [](const SettingUrl& u) {
                     const Value host =
                         isSocketUrl(u.text.str()) ? Value::string("localhost") : hostOfUrl(u.text);
                     return derivedBool(host, isLoopbackHost(host.str()));
                   }),
          F::field("fault", "string", "Why etcd would refuse it, as the rest of a sentence; else empty.",
                   faultOfUrl),
      }};
  return type;
}

Value optionsOf(const Instance& instance) {
  ListBuilder options;
  const shell::Call* call = serverCallOf(instance);
  options.addGapOf(instance.givenSettings());
  if (call == nullptr) return options.build();
  const shell::Environment& environment = call->environment;
  const Flags flags = flagsOf(*call);
  if (environment.isOpen || flags.mayBeMore) options.add(Value::unknown(environment.unreadSource));
  const auto add = [&](const std::string& written, const Span& span, std::string name) -> Option& {
    auto& option = instance.cluster.add<Option>();
    option.written = Value::string(written).at(span);
    option.name = std::move(name);
    options.add(option.self());
    return option;
  };

  // With a configuration file, etcd reads no variable.
  const bool readsVariables = instance.config().isNull();
  for (const Flag& flag : flags.given) {
    Option& option = add("--" + flag.name.str(), flag.name.span(), flag.name.str());
    const auto variable = environment.variables.find(variableOfFlag(option.name));
    if (readsVariables && variable != environment.variables.end()) {
      option.twin = Value::string(variable->first).at(variable->second.span());
    } else if (readsVariables && environment.isOpen) {
      option.twin = Value::unknown(environment.unreadSource);
    }
  }
  for (const auto& [name, value] : environment.variables) {
    if (readsVariables && name.starts_with("ETCD_")) add(name, value.span(), flagOfVariable(name));
  }
  if (readsVariables) return options.build();
  for (const auto& [name, value] : instance.givenSettings().entries())
    add(name.str(), name.span(), name.str());
  return options.build();
}

Value urlsInSetting(const Cluster& cluster, const std::string& setting, const Value& text) {
  ListBuilder urls;
  urls.addGapOf(text);
  for (const std::string_view item : split(text.str(), ',')) {
    if (trim(item).empty()) continue;
    const size_t equals = setting == "initial-cluster" ? item.find('=') : std::string_view::npos;
    auto& url = cluster.add<SettingUrl>();
    url.setting = setting;
    url.text = text.slice(trim(item.substr(equals + 1)));
    if (equals != std::string_view::npos) url.memberName = text.slice(trim(item.substr(0, equals)));
    urls.add(url.self());
  }
  return urls.build().at(text.span());
}

Value settingUrlsOf(const Instance& instance) {
  ListBuilder urls;
  for (const std::string setting :
       {"listen-peer-urls", "listen-client-urls", "listen-client-http-urls", "listen-metrics-urls",
        "initial-advertise-peer-urls", "advertise-client-urls", "initial-cluster"})
    urls.addAll(urlsInSetting(instance.cluster, setting, instance.setting(setting)));
  return urls.build();
}

}  // namespace etcdlint
