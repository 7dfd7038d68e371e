#include "evidence/etcdctl_outputs.h"

#include "evidence/limits.h"

namespace etcdlint {

void EtcdctlOutputs::addDocument(EtcdctlCommand command, const Value& document, Problems& problems) {
  try {
    addItems(etcdctlItems(document, command), problems);
  } catch (const SyntaxError& error) {
    problems.push_back(problemAt(error));
  }
}

void EtcdctlOutputs::addItems(const Value& items, Problems& problems) {
  if (items.items().size() <= limits::kMaxEtcdctlEntries) {
    lists_.push_back(items);
  } else {
    problems.push_back(problemAt(
        items.items()[limits::kMaxEtcdctlEntries].span(),
        "etcdctl's output has more entries than the limit of " + std::to_string(limits::kMaxEtcdctlEntries)));
  }
}

Values EtcdctlOutputs::read(EtcdctlCommand command, Problems& problems) const {
  EtcdctlOutputs all;
  all.lists_ = lists_;
  // A command that failed leaves an empty file. That is missing evidence, and not a damaged file.
  for (const StoredFile& file : files_) {
    for (const Value& document : file.readWhole(problems).value_or(Values()))
      all.addDocument(command, document, problems);
  }
  return std::move(all.lists_);
}

}  // namespace etcdlint
