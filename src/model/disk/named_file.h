#pragma once

#include <string>

#include "model/model_record.h"

// The files and folders that etcd and the API server need on a node, and whether they exist. The records
// belong to their Cluster's thread.

namespace etcdlint {

struct NodeFiles;

// A file or folder that a manifest, a unit or a settings file names.
struct NamedFile : ModelRecord<NamedFile> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return path; }

  Value path;  // The path on the node. It points at the setting that names it.
  std::string program;
  std::string purpose;
  Value fault;
};

Value findNamedFiles(const NodeFiles& files);

}  // namespace etcdlint
