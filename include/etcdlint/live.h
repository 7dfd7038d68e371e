#pragma once

#include <string>
#include <vector>

#include "etcdlint/check.h"

namespace etcdlint {

// Reading a live cluster. This is the one part of the library that starts other programs.

struct LiveOptions {
  // A name on PATH, or a path. The default is `oc`, else `kubectl`; "none" leaves the API server alone.
  std::string client = {};
  std::string kubeconfig = {};
  std::string context = {};
  // With any, a local `etcdctl` asks these URLs, and then the members' own. Without, `etcdctl` runs in an
  // etcd pod.
  std::vector<std::string> etcdEndpoints = {};
  std::string etcdCaFile = {};
  std::string etcdCertificateFile = {};
  std::string etcdKeyFile = {};
  int64_t timeoutSeconds = 30;  // For each call.
  uint64_t maxAnswerBytes = Limits().fileBytes;
};

// Reads what the rules need, and changes nothing. The result holds no private key and no token.
Capture capture(const RuleSet& rules, const LiveOptions& options = {});

// The capture as a .tar.gz, which gives the same findings as the capture itself.
std::string archiveOf(const Capture& capture);

}  // namespace etcdlint
