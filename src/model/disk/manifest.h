#pragma once

#include <string>

#include "model/model_record.h"

// The files in a node's static-pod folders, read as the kubelet reads them. The records belong to their
// Cluster's thread.

namespace etcdlint {

struct Instance;
struct NodeFiles;

// One file in a static-pod folder.
struct Manifest : ModelRecord<Manifest> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return name; }

  // Returns what it defines. Two manifests with the same result cannot both run.
  Value defines() const;
  bool isValid() const { return fault.str().empty(); }

  const NodeFiles* files = nullptr;
  Value name;
  TextPtr text;
  Value pod;                     // Null unless it parses as a pod with containers.
  Value fault;                   // Empty if the kubelet would accept it.
  std::string component;         // Such as "etcd"; empty for any other file.
  Instance* instance = nullptr;  // Null unless it starts an etcd server.
};

// Returns why the kubelet would reject the document, as a phrase that follows "it" and points at the cause.
// The result is empty for a valid pod.
Value faultOfPod(const Value& pod);

// Returns the files of each static-pod folder, with the usual manifest names first. The list is partial if
// there is no such folder.
Value findManifests(const NodeFiles& files);

}  // namespace etcdlint
