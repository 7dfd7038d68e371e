#pragma once

#include <utility>
#include <vector>

#include "evidence/moments.h"
#include "evidence/stored_file.h"
#include "read/document/etcdctl.h"

// The outputs of one etcdctl command. Any thread may call the const methods.
namespace etcdlint {

class EtcdctlOutputs {
 public:
  // The file is parsed when the outputs are first read.
  void addFile(std::string root, StoredFile file) { files_.push_back({std::move(root), std::move(file)}); }
  // Returns the time of the newest dump that has such a file.
  std::optional<Time> newestMoment(const Moments& moments) const;
  // Drops the files of the dumps that were taken before this time.
  void dropFilesBefore(Time time, const Moments& moments);

  // These two add a problem, and no output, if the output is malformed or too long.
  void addDocument(EtcdctlCommand command, const Value& document, Problems& problems);
  void addItems(const Value& items, Problems& problems);

  // Returns a list of items for each output.
  Values read(EtcdctlCommand command, Problems& problems) const;

 private:
  struct File {
    std::string root;
    StoredFile content;
  };

  std::vector<File> files_;
  Values lists_;
};

}  // namespace etcdlint
