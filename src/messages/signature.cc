#include "messages/signature.h"

#include <re2/re2.h>

namespace etcdlint {

std::set<std::string> groupNamesOf(const Signature& signature) {
  std::set<std::string> names;
  for (const Pattern& pattern : signature.patterns) {
    for (const auto& [name, index] : pattern.compiled().NamedCapturingGroups()) names.insert(name);
  }
  return names;
}

}  // namespace etcdlint
