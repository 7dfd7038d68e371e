#include "model/config/settings.h"

#include <algorithm>

#include "base/address.h"
#include "base/strings.h"
#include "distribution/flag_table.h"
#include "distribution/missing.h"
#include "model/config/container.h"
#include "model/distribution_search.h"
#include "model/hosts.h"
#include "model/membership/node.h"
#include "model/membership/node_search.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

Value existsIn(const Option& option, const Value& version) {
  const auto exists = hasFlag(version.str(), option.name, distributionOf(option.cluster));
  return exists ? Value::boolean(*exists) : Value::unknown(missing::kFlagTable);
}

Value isRecognized(const Option& option) {
  Value version = option.instance->version();
  if (!version.str().empty()) return existsIn(option, version);
  if (!isFlagOfAnyRelease(option.name)) return Value::boolean(false);
  return version.isUnknown() ? version : existsIn(option, version);
}

std::string schemeOfSetting(const SettingUrl& url) { return lowerAscii(Url::split(url.text.str()).scheme); }

Value hasHostName(const SettingUrl& url) {
  const Value isLocal = url.isLocal();
  const Value host = url.host();
  return derivedBool(isLocal,
                     isLocal.isFalse() && !IpAddress::parse(host.str()) && !host.str().starts_with("x-ip"));
}

Value acceptsUrl(const SettingUrl& listener, const Value& url) {
  const Value isLocal = listener.isLocal();
  const std::string port(Url::split(listener.text.str()).port);
  return derivedBool(isLocal, isLocal.isFalse() && url.str().starts_with(schemeOfSetting(listener) + ":") &&
                                  url.str().ends_with(":" + port));
}

Value mayResolveTo(const SettingUrl& url, const Value& argument) {
  const auto& other = *recordIn<SettingUrl>(argument);
  Value isEqual = equals(url.canonical(), other.canonical());
  if (!isEqual.isFalse()) return isEqual;
  const auto hasAddress = [](const SettingUrl& each) {
    return IpAddress::parse(each.host().str()).has_value();
  };
  return Value::boolean(hasAddress(url) != hasAddress(other) && url.isLocal().isFalse());
}

Value nodeOfEntry(const SettingUrl& url) {
  if (url.memberName.isNull()) return {};
  const auto isNamed = [&url](const std::string& name) {
    return url.memberName.str() == name || url.memberName.str().starts_with(name + ".");
  };
  return findRecord<Node>(url.cluster.memo(findNodes), [&isNamed](const Node& node) {
    return Value::boolean(isNamed(node.name.str()) || isNamed("etcd-member-" + node.name.str()));
  });
}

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

Value SettingUrl::host() const { return hostOfUrl(text); }

Value SettingUrl::canonical() const {
  Value name = host();
  if (name.isUnknown()) return name;
  const std::string port(Url::split(text.str()).port);
  return Value::string(schemeOfSetting(*this) + "://" + name.str() + ":" + port).at(text.span());
}

Value SettingUrl::isLocal() const {
  const Value name = isSocketUrl(text.str()) ? Value::string("localhost") : host();
  return derivedBool(name, isLoopbackHost(name.str()));
}

Value SettingUrl::fault() const { return faultOfUrl(*this); }

const RecordType& Option::recordType() {
  using F = FieldsOf<Option>;
  static const RecordType type = {
      "Option",
      "A flag of the etcd server, an `ETCD_*` variable that it inherits, or a key of its configuration file.",
      {
          F::field("written", "string", "The option as written, such as `--data-dir` or `ETCD_DATA_DIR`.",
                   &Option::written),
          F::field("name", "flag", "The setting's name, such as `data-dir`. It may be misspelt in the input.",
                   [](const Option& o) { return Value::string(o.name); }),
          F::field("isFlag", "bool", "It is a flag.",
                   [](const Option& o) { return Value::boolean(o.written.str().starts_with('-')); }),
          F::field("twin", "string?",
                   "For a flag, the name of the variable that gives the same setting, if that is set too.",
                   &Option::twin),
          F::field("existsAnywhere", "bool",
                   "Some release from 3.3 to 3.7, or OpenShift's build, has this setting.",
                   [](const Option& o) { return Value::boolean(isFlagOfAnyRelease(o.name)); }),
          F::field("isRecognized", "bool",
                   "The instance's etcd version has this setting. If the version is unknown, it is false for "
                   "a setting that no release has, and otherwise unknown.",
                   isRecognized),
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
          F::field("setting", kUrlSettingType, "The setting's name.",
                   [](const SettingUrl& u) { return Value::string(u.setting); }),
          F::field("memberName", "string?",
                   "The member's name in an entry of `initial-cluster`; otherwise null.",
                   &SettingUrl::memberName),
          F::field(
              "node", "Node?",
              "The node that `memberName` names. That name may add a domain, or the prefix `etcd-member-`.",
              nodeOfEntry),
          F::field("scheme", "string", "Its scheme, in lower case.",
                   [](const SettingUrl& u) { return Value::string(schemeOfSetting(u)).at(u.text.span()); }),
          F::field("host", "string", "Its host, in canonical form.", &SettingUrl::host),
          F::field("canonical", "string", "Its scheme, host and port in canonical form, for comparison.",
                   &SettingUrl::canonical),
          F::field("isLocal", "bool", "It is a unix socket or on loopback.", &SettingUrl::isLocal),
          F::field("hasHostName", "bool", "Its host is a name other than `localhost`, not an IP address.",
                   hasHostName),
          F::field("fault", "string",
                   "Why etcd would refuse it, as the end of a sentence; empty if it is valid.",
                   &SettingUrl::fault),
          F::method("accepts", "string", "bool",
                    "A listener at this URL accepts another machine's connection to the given URL: it is not "
                    "local, and has the same scheme and port. The hosts are not compared.",
                    acceptsUrl),
          F::method("mayResolveTo", "SettingUrl", "bool",
                    "The two URLs are equal; or one has a host name and the other an IP address, and this "
                    "one is not local.",
                    mayResolveTo),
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
    option.instance = &instance;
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
  static const DeclaredType settings(kUrlSettingType);
  ListBuilder urls;
  for (const std::string_view setting : settings.values)
    urls.addAll(urlsInSetting(instance.cluster, std::string(setting), instance.setting(setting)));
  return urls.build();
}

}  // namespace etcdlint
