#include "scan/dump_roots.h"

#include <re2/re2.h>

#include "base/strings.h"

namespace etcdlint {

std::optional<std::string_view> DumpRoots::pathBelowRoot(std::string_view path) const {
  for (auto root = roots_.rbegin(); root != roots_.rend(); ++root) {
    if (path.starts_with(*root)) return path.substr(root->size());
  }
  return std::nullopt;
}

bool DumpRoots::isPartOfDump(std::string_view path) const {
  static const RE2 otherImage(R"(/[^/]*-sha256-[[:xdigit:]]+/)");
  const auto below = pathBelowRoot(path);
  if (!below) return !roots_.empty() && RE2::PartialMatch(path, otherImage);
  // troubleshoot.sh's etcd collector saves etcdctl's output here, which is recognised by its content.
  if (below->starts_with("etcd/")) return false;
  return contains(*below, "/") || below->starts_with("aggregated-discovery");
}

bool isGatheredExtra(std::string_view below) {
  static const RE2 pattern(
      "host_service_logs|monitoring/prometheus/.*|network_logs|nodes|static-pods|audit_logs|insights-data");
  return RE2::FullMatch(below, pattern);
}

bool isGatheredText(std::string_view path) {
  static const RE2 pattern(
      "-sha256-[[:xdigit:]]+/|/(?:host_service_logs|network_logs|audit_logs|static-pods|config/node/logs)/");
  return RE2::PartialMatch(path, pattern);
}

}  // namespace etcdlint
