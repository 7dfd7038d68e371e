#pragma once

#include <string_view>

// Decides from its first bytes whether a file in a folder is worth reading, if its name does not say. It is a
// pure function, so any thread may call it.
namespace etcdlint {

// Returns true for a log under any name. Objects, certificates and etcdctl's output count only in a file with
// no ending, because a copy such as etcd.yaml.bak or a template describes no running member.
bool startsLikeEvidence(std::string_view leaf, std::string_view head);

}  // namespace etcdlint
