#include "read/settings/file_names.h"

#include <re2/re2.h>

namespace etcdlint {

bool isDocumentName(std::string_view leaf) {
  static const RE2 pattern(R"((?i)\.(?:ya?ml|json|crt|cert?|pem|der)$)");
  return RE2::PartialMatch(leaf, pattern);
}

bool isTextName(std::string_view leaf) {
  static const RE2 pattern(R"((?i)\.(?:txt|out|env|log(?:[.-][\d.-]+)?)$)");
  const std::string_view plain = withoutCompression(leaf);
  return RE2::PartialMatch(plain, pattern) || (plain.size() < leaf.size() && isDocumentName(plain));
}

std::string_view withoutCompression(std::string_view name) {
  for (const std::string_view ending : {".gz", ".xz", ".zst", ".bz2"}) {
    if (name.ends_with(ending)) return name.substr(0, name.size() - ending.size());
  }
  return name;
}

bool isSettingsPath(std::string_view path) {
  static const RE2 pattern(
      R"((?i)(?:etcd[^/]*\.(?:conf|service)|etcd/config|(?:admin|kubelet|scheduler|controller-manager)\.conf|kubeconfig)$)");
  return RE2::PartialMatch(path, pattern);
}

}  // namespace etcdlint
