#include "evidence/moments.h"

namespace etcdlint {

std::optional<Time> Moments::timeOf(std::string_view root) const {
  for (const auto& [folder, dump] : byFolder_) {
    if (root.starts_with(folder)) return dump.time;
  }
  return std::nullopt;
}

std::vector<Moments::Dump> Moments::distinct() const {
  std::map<Time, Dump> byTime;
  for (const auto& [folder, dump] : byFolder_) byTime.try_emplace(*timeOf(folder), dump);
  std::vector<Dump> dumps;
  dumps.reserve(byTime.size());
  for (const auto& [time, dump] : byTime) dumps.push_back(dump);
  return dumps;
}

}  // namespace etcdlint
