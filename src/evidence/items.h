#pragma once

#include <string>
#include <vector>

#include "evidence/stored_file.h"
#include "read/log/log.h"
#include "read/pki/x509.h"

// The plain items that recognisers add to the Evidence. They do not change after the scan, so any thread may
// read them.
namespace etcdlint {

// Where a log came from. Every part except the file may be empty.
struct LogOrigin {
  std::string file;
  std::string ns = {};
  std::string pod = {};
  std::string container = {};
  std::string host = {};
  bool isPrevious = false;
};

struct ScannedLog {
  LogOrigin origin;
  LogSummary summary;
};

// Certificates from a file or a paste: either whole ones, or the output of `openssl x509 -text` for one.
struct CertificateFile {
  std::string name;
  std::vector<LocatedCertificate> certificates;
  Value description = {};
  std::string caption = {};  // In a paste, the command and the line of prose before it.
  std::string host = {};     // In a paste, the host in the prompt.
};

// Variables that were pasted or saved without their pod.
struct LooseVariables {
  Value entries;  // As in a container's `env`.
  std::string node;
};

// A command that restores a snapshot, from a transcript or a script.
struct RestoreCommand {
  Value flags;
  std::string node;
};

// One item of `readMasterFacts`, with the node that its prompt or its path names.
struct MasterFact {
  Value content;
  std::string file;
  std::string node;
};

// A call that a live cluster did not answer.
struct FailedCall {
  std::string call;
  std::string reason;
  Missing evidence;  // What the call would have returned.
};

// Prometheus' rules and their alerts, as a must-gather saves them.
struct AlertFile {
  StoredFile file;
};

// The following are files that were found outside any node tree.

struct LooseUnit {
  TextPtr text;
};

struct LooseEnvFile {
  TextPtr text;
};

struct LooseEtcdConfig {
  Value document;
};

struct LooseMasterConfig {
  Value document;
};

struct LooseKubeconfig {
  Value document;
};

}  // namespace etcdlint
