#pragma once

#include <string>
#include <string_view>

#include "model/config/instance.h"

// The parts of an instance's settings that rules check one by one: its options and its URLs.
// The records belong to one Cluster and its thread.
namespace etcdlint {

// The declared type of the name of a setting that holds URLs.
inline constexpr std::string_view kUrlSettingType =
    "string{listen-peer-urls,listen-client-urls,listen-client-http-urls,listen-metrics-urls,"
    "initial-advertise-peer-urls,advertise-client-urls,initial-cluster}";

// A flag or an ETCD_* variable, as it was given.
struct Option : ModelRecord<Option> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return written; }

  Value written;  // "--data-dir" or "ETCD_DATA_DIR".
  std::string name;
  const Instance* instance = nullptr;
  Value twin;  // For a flag, the variable of the same setting: a string, null or unknown.
};

// One URL in a setting.
struct SettingUrl : ModelRecord<SettingUrl> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return text; }

  // Each of these is unknown if it depends on a host that was masked.
  Value host() const;
  Value canonical() const;
  Value isLocal() const;
  // Returns why etcd would refuse the URL, or an empty string if it is valid.
  Value fault() const;

  Value text;
  std::string setting;
  Value memberName;  // Null outside `initial-cluster`.
};

// Returns the instance's flags, followed by its variables or the keys of its configuration file.
Value optionsOf(const Instance& instance);

// Makes the records that `Instance::urls` returns.
Value settingUrlsOf(const Instance& instance);

// Returns the URLs in one setting's value.
Value urlsInSetting(const Cluster& cluster, const std::string& setting, const Value& text);

}  // namespace etcdlint
