#include "read/settings/file_names.h"

#include <re2/re2.h>

namespace etcdlint {

bool isDocumentName(std::string_view leaf) {
  static const RE2 pattern(R"((?i)\.(?:ya?ml|json|crt|cert?|pem|der)$)");
  return RE2::PartialMatch(leaf, pattern);
}

bool isTextName(std::string_view leaf) {
  static const RE2 pattern(R"((?i)\.(?:txt|out|env|log(?:[.-][\d.-]+)?)(?:\.gz)?$)");
  return RE2::PartialMatch(leaf, pattern);
}

bool isSettingsPath(std::string_view path) {
  static const RE2 pattern(
      R"((?i)(?:etcd[^/]*\.(?:conf|service)|etcd/config|(?:admin|kubelet|scheduler|controller-manager)\.conf|kubeconfig)$)");
  return RE2::PartialMatch(path, pattern);
}

}  // namespace etcdlint
