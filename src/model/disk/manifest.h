#pragma once

#include <string>

#include "model/model_record.h"

namespace etcdlint {

struct Instance;
struct NodeFiles;

// One file in a static-pod folder.
struct Manifest : ModelRecord<Manifest> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return name; }

  Value name;
  TextPtr text;
  Value pod;                     // Null unless it parses as a pod with containers.
  Value fault;                   // Empty if the kubelet would take it.
  std::string component;         // Such as "etcd"; empty for any other file.
  Instance* instance = nullptr;  // Null unless it starts an etcd server.
};

// Why the kubelet would refuse the document, as the rest of a sentence that points at the cause; else empty.
Value faultOfPod(const Value& pod);

// Each folder's files in order, those with a manifest's usual ending first. Partial without any folder.
Value findManifests(const NodeFiles& files);

}  // namespace etcdlint
