#pragma once

#include <string>
#include <vector>

#include "etcdlint/check.h"

// Reads evidence from a live cluster. This is the only part of the library that starts other programs.
// Several threads may call these functions at once, and may share a RuleSet.
namespace etcdlint {

struct LiveOptions {
  // A program name on PATH, or a path. The default is `oc`, or `kubectl` if there is no `oc`. With "none",
  // the API server is not contacted.
  std::string client = {};
  std::string kubeconfig = {};
  std::string context = {};
  // If this is set, a local `etcdctl` queries these URLs and then the members' own URLs. Otherwise `etcdctl`
  // runs in an etcd pod.
  std::vector<std::string> etcdEndpoints = {};
  std::string etcdCaFile = {};
  std::string etcdCertificateFile = {};
  std::string etcdKeyFile = {};
  int64_t timeoutSeconds = 30;  // The time limit for each call.
  uint64_t maxAnswerBytes = Limits().fileBytes;
};

// Reads what the rules need, and changes nothing. The result holds no private key and no token.
Capture capture(const RuleSet& rules, const LiveOptions& options = {});

// Returns the capture as a .tar.gz archive, which gives the same findings as the capture itself.
std::string archiveOf(const Capture& capture);

}  // namespace etcdlint
