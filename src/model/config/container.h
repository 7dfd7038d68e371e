#pragma once

#include "model/cluster.h"
#include "read/shell/shell_trace.h"

namespace etcdlint {

struct VariableRead : ModelRecord<VariableRead> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return read.name; }

  shell::Read read;
  Value containerName;
};

// One container of a pod, with its command followed as far as a reader can.
struct Container : ModelRecord<Container> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return spec["name"]; }

  Value reads() const;

  Value spec;
  shell::Trace trace;
};

// Only calls of `program` are kept in the trace.
const Container& readContainer(const Cluster& cluster, const Value& spec, std::string_view program,
                               const shell::FileOfVariables& readFile = {});

// The container's `env`. A value that the kubelet fills in is unknown.
shell::Environment environmentOf(const Value& container);

// The spec of the container that runs etcd, going by its name; or null.
Value etcdContainerOf(const Value& pod);

// The pod's init containers, then its others.
Values containerSpecsOf(const Value& pod);

struct Flag {
  Value name;   // Without dashes.
  Value value;  // "true" for a bare flag; unknown if it is computed.
};

struct Flags {
  std::vector<Flag> given;
  bool mayBeMore = false;  // Some argument is unknown as a whole.
};

// A call's arguments as Go reads them: -name, --name, --name=value or --name value.
Flags flagsOf(const shell::Call& call);
// The same as a map by name, which points at the program.
Value flagMapOf(const shell::Call& call);

}  // namespace etcdlint
