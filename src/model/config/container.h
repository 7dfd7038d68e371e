#pragma once

#include "model/cluster.h"
#include "read/shell/shell_trace.h"

// Reads a pod's containers: their environment, the variables that their commands read, and the flags that
// they pass. No command is run. Records belong to one Cluster and its thread; functions that take no Cluster
// are pure.
namespace etcdlint {

struct VariableRead : ModelRecord<VariableRead> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return read.name; }

  shell::Read read;
  Value containerName;
};

// One container of a pod, with a trace of its command as far as that can be known without running it.
struct Container : ModelRecord<Container> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return spec["name"]; }

  Value reads() const;

  Value spec;
  shell::Trace trace;
};

// Adds a record for the container's spec. Its trace keeps only the calls of `program`.
const Container& readContainer(const Cluster& cluster, const Value& spec, std::string_view program,
                               const shell::FileOfVariables& readFile = {});

// Returns the container's `env`. A value that the kubelet fills in is unknown.
shell::Environment environmentOf(const Value& container);

// Returns the spec of the container that runs etcd, or null if no container has one of etcd's usual names.
Value etcdContainerOf(const Value& pod);

// Returns the pod's init containers, followed by its other containers.
Values containerSpecsOf(const Value& pod);

struct Flag {
  Value name;   // Without dashes.
  Value value;  // "true" for a bare flag; unknown if it is computed.
};

struct Flags {
  std::vector<Flag> given;
  bool mayBeMore = false;  // An argument is entirely unknown, so it may be another flag.
  Values stray;            // The arguments that are neither a flag nor its value.
};

// Parses a call's arguments as Go does: -name, --name, --name=value or --name value.
Flags flagsOf(const shell::Call& call);
// Returns the call's flags as a map by name. The map points at the program.
Value flagMapOf(const shell::Call& call);

}  // namespace etcdlint
