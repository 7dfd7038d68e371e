#pragma once

#include <functional>
#include <string>
#include <vector>

#include "live/collector.h"

namespace etcdlint {

// A place where etcdctl can run.
struct EtcdctlSite {
  // The command that sends these words to these endpoints, and prints JSON.
  std::function<Command(const std::vector<std::string>& endpoints, const std::vector<std::string>& words)>
      command;
};

struct EtcdAccessPlan {
  std::vector<EtcdctlSite> sites;
  std::vector<std::string> endpoints;  // To begin with.
};

// This machine for the endpoints that the user gave; else each etcd pod among the files read so far.
EtcdAccessPlan planEtcdAccess(const Collector& collector);

// The URLs in a list or a comma-separated string that are plain enough to be handed to etcdctl.
std::vector<std::string> dialableUrls(const Value& urls);

}  // namespace etcdlint
