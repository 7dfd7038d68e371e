#pragma once

#include <utility>
#include <vector>

#include "evidence/stored_file.h"
#include "read/document/etcdctl.h"

// The outputs of one etcdctl command. Any thread may call the const methods.
namespace etcdlint {

class EtcdctlOutputs {
 public:
  // The file is parsed when the outputs are first read.
  void addFile(StoredFile file) { files_.push_back(std::move(file)); }

  // These two add a problem, and no output, if the output is malformed or too long.
  void addDocument(EtcdctlCommand command, const Value& document, Problems& problems);
  void addItems(const Value& items, Problems& problems);

  // Returns a list of items for each output.
  Values read(EtcdctlCommand command, Problems& problems) const;

 private:
  std::vector<StoredFile> files_;
  Values lists_;
};

}  // namespace etcdlint
