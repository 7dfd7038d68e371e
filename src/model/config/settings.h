#pragma once

#include "model/config/instance.h"

namespace etcdlint {

// A flag or an ETCD_* variable, as it was given.
struct Option : ModelRecord<Option> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return written; }

  Value written;  // "--data-dir" or "ETCD_DATA_DIR".
  std::string name;
  Value twin;  // For a flag, the variable of the same setting: a string, null or unknown.
};

// One URL in a setting.
struct SettingUrl : ModelRecord<SettingUrl> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return text; }

  Value text;
  std::string setting;
  Value memberName;  // In `initial-cluster`; else null.
};

Value optionsOf(const Instance& instance);
Value settingUrlsOf(const Instance& instance);

// The URLs in one setting's value.
Value urlsInSetting(const Cluster& cluster, const std::string& setting, const Value& text);

}  // namespace etcdlint
