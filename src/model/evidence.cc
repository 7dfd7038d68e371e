#include "model/evidence.h"

#include <utility>

namespace etcdlint {

void Evidence::addEtcdctlFile(EtcdctlCommand command, StoredFile file) {
  outputs_[command].unread.push_back(std::move(file));
}

void Evidence::addEtcdctlDocument(EtcdctlCommand command, const Value& document) {
  try {
    addEtcdctlItems(command, etcdctlItems(document, command));
  } catch (const SyntaxError& error) {
    problems.push_back(problemAt(error));
  }
}

void Evidence::addEtcdctlItems(EtcdctlCommand command, const Value& items) {
  outputs_[command].lists.push_back(items);
}

const Values& Evidence::etcdctl(EtcdctlCommand command) {
  Output& output = outputs_[command];
  // A command that failed leaves an empty file. That is missing evidence, not damage.
  for (const StoredFile& file : std::exchange(output.unread, {})) {
    for (const Value& document : file.readWhole(problems).value_or(Values()))
      addEtcdctlDocument(command, document);
  }
  return output.lists;
}

std::string Evidence::nodeOfFile(const std::string& name) const {
  const auto found = nodeByFile.find(name);
  return found == nodeByFile.end() ? "" : found->second;
}

}  // namespace etcdlint
