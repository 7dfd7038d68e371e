#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/object_store.h"
#include "read/etcdctl.h"
#include "read/log.h"
#include "read/x509.h"

namespace etcdlint {

// A pattern that a rule wants counted in the logs of some containers.
struct Signature {
  std::string id;
  std::string space;
  std::vector<std::string> containers;
  std::shared_ptr<const re2::RE2> pattern;
};

// What the loaded rules could ask for, beyond what the model always reads.
struct Needs {
  std::vector<Collection> collections;
  std::vector<Signature> signatures;
};

struct ScannedLog {
  Place place;
  std::optional<Time> start;
  std::optional<Time> end;
  LogMatches matches;
};

struct CertificateFile {
  std::string name;
  std::vector<LocatedCertificate> certificates;
};

// Everything that was found in the input, not yet joined.
class Evidence {
 public:
  Evidence() = default;
  Evidence(const Evidence&) = delete;
  Evidence& operator=(const Evidence&) = delete;
  ~Evidence() = default;

  void addEtcdctlFile(EtcdctlCommand command, StoredFile file);
  void addEtcdctlDocument(EtcdctlCommand command, const Value& document);
  // The items that this command printed, from every output given; unknown if none could be read.
  Value etcdctl(EtcdctlCommand command);

  // The node that the user said this value's file came from; else empty.
  std::string nodeOfFile(const std::string& name) const;

  Problems problems;
  ObjectStore objects{problems};
  CertificateReader certificateReader;
  std::vector<CertificateFile> certificateFiles;
  std::map<std::string, std::vector<ScannedLog>> logsBySignature;
  std::map<std::string, std::string> nodeByFile;
  std::vector<std::string> nestedArchives;
  std::optional<Time> timestamp;  // The last time that a dump's `timestamp` file gives.
  bool isDump = false;            // Some input was a folder or an archive, not a bare file.

 private:
  struct Output {
    std::vector<StoredFile> unread;
    Values lists;
  };

  std::map<EtcdctlCommand, Output> outputs_;
};

}  // namespace etcdlint
