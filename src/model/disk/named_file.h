#pragma once

#include <string>

#include "model/model_record.h"

namespace etcdlint {

struct NodeFiles;

// A file or folder that a manifest, a unit or a file of settings names.
struct NamedFile : ModelRecord<NamedFile> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return path; }

  Value path;  // On the node, pointing at where it is named.
  std::string program;
  std::string purpose;
  Value fault;
};

Value findNamedFiles(const NodeFiles& files);

}  // namespace etcdlint
