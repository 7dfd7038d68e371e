#pragma once

#include <functional>
#include <string>

#include "model/cluster.h"
#include "read/shell/shell_trace.h"

namespace etcdlint {

struct NodeFiles;

// What one node runs or is about to run, however it was described.
struct Instance : ModelRecord<Instance> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return origin; }

  const Value& pod() const { return pod_.get(makePod); }
  const Value& containers() const;
  const Value& variables() const;
  // The settings that flags and variables give, by flag name; no defaults.
  const Value& givenSettings() const;
  Value givenSetting(std::string_view name) const;
  // The same, or else etcd's default.
  Value setting(std::string_view name) const;
  Value version() const;
  Value owner() const { return nodeName.isUnknown() ? origin : nodeName; }
  bool isRestore() const;
  bool runsOnHost() const { return source == "unit" || source == "file"; }
  // The document that etcd reads in place of its flags and variables: null without one, unknown if not at
  // hand.
  const Value& config() const;

  Value origin;
  Value nodeName;      // Unknown if nothing says.
  std::string source;  // "pod", "manifest", "template", "unit", "file", "variables" or "log".
  std::string stage;   // "current", "target", "latest" or "restore".
  Value revision;
  Value loggedVersion;
  std::function<Value()> makePod;
  Value givenConfig;  // For one that is known only by its configuration file.
  const NodeFiles* files = nullptr;

 private:
  LazyValue pod_, containers_, variables_, givenSettings_, config_;
};

// The call that starts the etcd server, as opposed to a proxy or a helper; null if none was found.
const shell::Call* serverCallOf(const Instance& instance);

}  // namespace etcdlint
