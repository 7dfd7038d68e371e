#include "evidence/etcdctl_outputs.h"

#include <algorithm>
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

std::optional<Time> EtcdctlOutputs::newestMoment(const Moments& moments) const {
  std::optional<Time> newest;
  for (const File& file : files_) newest = std::max(newest, moments.timeOf(file.root));
  return newest;
}

void EtcdctlOutputs::dropFilesBefore(Time time, const Moments& moments) {
  std::erase_if(files_, [&](const File& file) { return moments.timeOf(file.root).value_or(time) < time; });
}

Values EtcdctlOutputs::read(EtcdctlCommand command, Problems& problems) const {
  EtcdctlOutputs all;
  all.lists_ = lists_;
  // A command that failed leaves an empty file. That is missing evidence, and not a damaged file.
  for (const File& file : files_) {
    for (const Value& document : file.content.readWhole(problems).value_or(Values()))
      all.addDocument(command, document, problems);
  }
  return std::move(all.lists_);
}

}  // namespace etcdlint
