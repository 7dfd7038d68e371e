#include "model/disk/named_file.h"

#include <re2/re2.h>

#include <algorithm>

#include "base/strings.h"
#include "distribution/missing.h"
#include "model/cluster.h"
#include "model/config/container.h"
#include "model/config/instance.h"
#include "model/disk/api_servers.h"
#include "model/disk/manifest.h"
#include "model/disk/mounts.h"
#include "model/disk/node_files.h"
#include "source/path.h"

namespace etcdlint {
namespace {

class NamedFileFinder {
 public:
  explicit NamedFileFinder(const NodeFiles& files) : files_(files) {}

  void addVolumesOf(const Manifest& manifest) {
    static const RE2 revisionFolder(std::string(places::kRevisions) + R"(/([a-z-]+-pod-)\d+/?)");
    const Value volumes = manifest.pod["spec"]["volumes"];
    for (const Value& volume : volumes.items()) {
      const Value path = volume["hostPath"]["path"];
      const std::string type = volume["hostPath"]["type"].str();
      if (std::string prefix; RE2::FullMatch(path.str(), revisionFolder, &prefix)) {
        add(path, manifest.component, "its revision's folder",
            faultOfRevision(normalPath(path.str()), prefix));
      } else if ((type == "File" || type == "Directory") && files_.lacks(path.str()).isTrue()) {
        add(path, manifest.component, "the volume " + volume["name"].str(), Value::string("does not exist"));
      }
    }
  }

  // Adds the file that a setting names. `written` is the path as the program sees it.
  void addFile(const std::string& program, const std::string& setting, const Value& written,
               const Value& hostPath) {
    list.addGapOf(written);
    if (written.str().empty()) return;
    if (hostPath.isNull()) {
      const Value isAbsent = files_.lacks(written.str());
      add(written, program, setting,
          isAbsent.isUnknown()
              ? isAbsent
              : Value::string(isAbsent.isTrue() ? "does not exist" : "is not mounted into the container"));
    } else if (std::ranges::none_of(faulty_, [&hostPath](const std::string& known) {
                 return isWithin(hostPath.str(), known);
               })) {
      add(hostPath.isString() ? hostPath : written, program, setting,
          hostPath.isString() ? faultOfFile(hostPath.str()) : hostPath);
    }
  }

  ListBuilder list;

 private:
  Value faultOfFile(const std::string& path) const {
    Value isAbsent = files_.lacks(path);
    if (!isAbsent.isFalse()) return isAbsent.isTrue() ? Value::string("does not exist") : isAbsent;
    if (files_.find(path).state == FileInfo::State::Folder) return Value::string("is a folder");
    const TextPtr text = files_.read(path);
    // Some scrubbers empty the key files, so an empty file is a fault only if other keys are intact.
    return Value::string(text && text->bytes().empty() && files_.hasKeysNear(path) ? "is empty" : "");
  }

  // Returns what is wrong with a revision's folder. An empty one is a fault, because the container runtime
  // creates an empty folder in place of a missing one.
  Value faultOfRevision(const std::string& path, const std::string& prefix) const {
    const FileInfo folder = files_.find(path);
    const std::vector<std::string> siblings = files_.namesIn(places::kRevisions);
    const auto isFilledLike = [&](const std::string& name) {
      return (name.starts_with(prefix) || prefix == "etcd-pod-") &&
             !files_.namesIn(std::string(places::kRevisions) + "/" + name).empty();
    };
    if (!files_.namesIn(path).empty()) return Value::string("");
    const bool isProven =
        (folder.exists() || folder.state == FileInfo::State::Absent) &&
        (files_.tree->extent == NodeTree::Extent::Machine || std::ranges::any_of(siblings, isFilledLike));
    return isProven ? Value::string(folder.exists() ? "is empty" : "does not exist") : unseenFile(folder);
  }

  void add(const Value& path, const std::string& program, const std::string& purpose, const Value& fault) {
    auto& file = files_.cluster.add<NamedFile>();
    file.path = path;
    file.program = program;
    file.purpose = purpose;
    file.fault = fault;
    list.add(file.self());
    if (!fault.str().empty()) faulty_.push_back(normalPath(path.str()));
  }

  const NodeFiles& files_;
  std::vector<std::string> faulty_;
};

}  // namespace

Value findNamedFiles(const NodeFiles& files) {
  NamedFileFinder finder(files);
  for (const Manifest* manifest : recordsIn<Manifest>(files.manifests)) {
    if (!manifest->component.empty()) finder.addVolumesOf(*manifest);
  }
  if (files.instances.empty()) finder.list.addGapOf(files.manifests);
  for (const Instance* instance : files.instances) {
    for (const std::string prefix : {"", "peer-"}) {
      for (const char* name :
           {"cert-file", "key-file", "trusted-ca-file", "client-cert-file", "client-key-file"})
        finder.addFile("etcd", prefix + name, instance->givenSetting(prefix + name),
                       hostPathOfSetting(*instance, prefix + name));
    }
  }
  for (const ServerFile& file : filesOfKubeApiServer(files))
    finder.addFile("kube-apiserver", file.flag, file.written, file.hostPath);
  return finder.list.build();
}

const RecordType& NamedFile::recordType() {
  using F = FieldsOf<NamedFile>;
  static const RecordType type = {
      "NamedFile",
      "A file or folder that a node's settings name, resolved through the pod's mounts.",
      {
          F::field("path", "string", "Its path on the node. Points at the setting that names it.",
                   &NamedFile::path),
          F::field("program", "string", "The program that needs it, such as `etcd`.",
                   [](const NamedFile& f) { return Value::string(f.program); }),
          F::field("purpose", "string", "The name of the setting, or a short description.",
                   [](const NamedFile& f) { return Value::string(f.purpose); }),
          F::field("fault", "string",
                   "What is wrong with it, as a phrase such as `does not exist`. Empty if nothing is wrong. "
                   "Unknown if a copy of the node's files may have left it out.",
                   &NamedFile::fault),
      }};
  return type;
}

}  // namespace etcdlint
