#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "model/cluster.h"
#include "read/shell/shell_trace.h"

namespace etcdlint {

struct NodeFiles;

// What one node runs or is about to run, however it was described.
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
  // The settings that flags and variables give, by flag name; no defaults.
  const Value& givenSettings() const;
  Value givenSetting(std::string_view name) const;
  // The same, or else etcd's default.
  Value setting(std::string_view name) const;
  Value version() const;
  Value owner() const { return nodeName.isUnknown() ? origin : nodeName; }
  bool isRestore() const;
  bool runsOnHost() const { return source == Source::Unit || source == Source::File; }
  // The document that etcd reads in place of its flags and variables: null without one, unknown if not at
  // hand.
  const Value& config() const;

  Value origin;
  Value nodeName;  // Unknown if nothing says.
  Source source = Source::File;
  Stage stage = Stage::Current;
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
