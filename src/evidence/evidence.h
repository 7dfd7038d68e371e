#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/workers.h"
#include "evidence/assumptions.h"
#include "evidence/backup_files.h"
#include "evidence/input_plan.h"
#include "evidence/node_tree.h"
#include "evidence/object_store.h"
#include "read/document/etcdctl.h"
#include "read/log/log.h"
#include "read/pki/x509.h"
#include "source/file_index.h"

namespace etcdlint {

// What is known of where a log came from. Any part but the file may be empty.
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

// Certificates from a file or a paste: whole ones, or else what `openssl x509 -text` said of one.
struct CertificateFile {
  std::string name;
  std::vector<LocatedCertificate> certificates;
  Value description = {};
  std::string caption = {};  // In a paste, the command and the prose before it.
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

// One item of `readMasterFacts`, with what its surroundings say of whose it is.
struct MasterFact {
  Value content;
  std::string file;
  std::string node;
};

// A call that a live cluster did not answer.
struct FailedCall {
  std::string call;
  std::string reason;
  Missing evidence;  // What it would have given.
};

// A part of the input and what was made of it, for `show inputs`.
struct InputNote {
  std::string file;
  int firstLine = 0;  // 0 for a whole file or folder.
  int lastLine = 0;
  std::string what;
  bool isRecognised = true;
};

// Everything that was found in the input, not yet joined.
class Evidence {
 public:
  // `jobs` is as for Workers.
  explicit Evidence(const Limits& limits = {}, int jobs = 1)
      : allowance(limits), workers(jobs), files(allowance.limits()) {}
  Evidence(const Evidence&) = delete;
  Evidence& operator=(const Evidence&) = delete;
  ~Evidence() = default;

  void addEtcdctlFile(EtcdctlCommand command, StoredFile file);
  void addEtcdctlDocument(EtcdctlCommand command, const Value& document);
  void addEtcdctlItems(EtcdctlCommand command, const Value& items);

  // A list of items for each time that the command's output was given, in the order given.
  const Values& etcdctl(EtcdctlCommand command);

  // The content of `alertFiles`.
  const Values& alertDocuments();

  // The node that the user said this value's file came from; else empty.
  std::string nodeOfFile(const std::string& name) const;

  // The `path` of a file that was read; else empty.
  std::string pathOfFile(const std::string& name) const;

  // These read through `files`. What is there and cannot be read is a problem, and then as good as absent.
  std::optional<std::string> bytesAt(const std::string& path, std::optional<size_t> headSize = {});
  TextPtr textAt(const std::string& path);
  // The file of this name in the folder of the file that holds `span`.
  TextPtr textBeside(const Span& span, std::string_view leaf);
  const std::vector<std::string>& namesIn(const std::string& path);
  // The PEM certificates in a file that should hold some. None without a text, if it was scrubbed or, with a
  // problem, if it is damaged.
  std::vector<LocatedCertificate> certificatesIn(const TextPtr& text);

  // Puts each text that has been read through `edit`.
  void editTexts(const std::function<TextPtr(const TextPtr&)>& edit);

  Allowance allowance;
  Workers workers;
  std::optional<Problem> excess;  // A path was past a limit, so nothing may be judged.
  Problems problems;
  Problems unread;  // Links and special files outside a dump, which may or may not be evidence.
  Assumptions assumed;
  FileIndex files;
  std::vector<NodeTree> trees;
  BackupFiles backups;
  // Files that came outside any node tree.
  std::vector<TextPtr> units;
  std::vector<TextPtr> envFiles;
  Values etcdConfigs;
  Values masterConfigs;
  Values kubeconfigs;
  std::vector<MasterFact> masterFacts;
  std::vector<RestoreCommand> restoreCommands;
  ObjectStore objects{problems};
  CertificateReader certificateReader;
  std::vector<CertificateFile> certificateFiles;
  std::vector<LooseVariables> variables;
  std::vector<ScannedLog> logs;
  std::vector<StoredFile> alertFiles;
  std::vector<InputNote> notes;
  std::vector<FailedCall> failedCalls;
  std::map<std::string, std::string> nodeByFile;
  std::map<std::string, std::string> pathByFile;
  std::vector<std::string> nestedArchives;
  std::optional<Time> timestamp;        // The last time that a dump's `timestamp` file gives.
  std::optional<Time> oldestTimestamp;  // Of those that each path gives by itself.
  bool isDump = false;                  // Some input was a folder or an archive, not a bare file.

 private:
  struct Output {
    std::vector<StoredFile> unread;
    Values lists;
  };

  void addUnreadable(const std::string& path, const ReadError& error);

  std::map<EtcdctlCommand, Output> outputs_;
  Values alertDocuments_;
  std::map<std::string, TextPtr> texts_;
  std::map<std::string, std::vector<std::string>> listings_;
};

}  // namespace etcdlint
