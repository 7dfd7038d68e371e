#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "model/cluster.h"
#include "read/shell/shell_trace.h"

// An instance is the etcd that one node runs or is about to run. A pod, a manifest, a unit, a file of
// settings or a log may describe it. The records belong to one Cluster and its thread.
namespace etcdlint {

struct NodeFiles;

struct Instance : ModelRecord<Instance> {
  // What describes the instance.
  enum class Source : uint8_t { Pod, Manifest, Template, Unit, File, Variables, Log };

  // When the node runs it: now, after the revision that is being installed, later, or in a restore.
  enum class Stage : uint8_t { Current, Target, Latest, Restore };

  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return origin; }

  const Value& pod() const { return pod_.get(makePod); }
  const Value& containers() const;
  const Value& variables() const;
  // Returns the settings from the configuration file, or else from flags and variables, by flag name. It has
  // no defaults.
  const Value& givenSettings() const;
  Value givenSetting(std::string_view name) const;
  // Returns the given setting, or else etcd's default, or else null.
  Value setting(std::string_view name) const;
  // Returns the URLs in all its settings, or in the setting of this name.
  const Value& urls() const;
  Value urlsIn(std::string_view name) const;
  // Returns its node, null or unknown.
  Value node() const;
  Value version() const;
  Value owner() const { return nodeName.isUnknown() ? origin : nodeName; }
  bool isRestore() const;
  bool runsOnHost() const { return source == Source::Unit || source == Source::File; }
  // Returns the configuration file that etcd reads in place of its flags and variables. It is null if there
  // is none, and unknown if it is not in the input.
  const Value& config() const;

  Value origin;
  Value nodeName;  // Unknown if the input does not name the node.
  Source source = Source::File;
  Stage stage = Stage::Current;
  Value revision;
  Value loggedVersion;
  std::function<Value()> makePod;
  Value givenConfig;  // Set if only a configuration file describes the instance.
  const NodeFiles* files = nullptr;

 private:
  LazyValue pod_, containers_, variables_, givenSettings_, config_, urls_;
};

// Returns the call that starts the etcd server, not a proxy or a helper. Returns null if none was found.
const shell::Call* serverCallOf(const Instance& instance);

}  // namespace etcdlint
