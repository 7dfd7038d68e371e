#pragma once

#include <functional>
#include <string>
#include <vector>

#include "live/collector.h"

// Decides where to run etcdctl for a live cluster: on this machine or in an etcd pod. A plan refers to the
// Collector's options, and belongs to the Collector's thread.
namespace etcdlint {

// A place where etcdctl can run.
struct EtcdctlSite {
  // Returns the command that runs etcdctl with these arguments against these endpoints, with JSON output.
  std::function<Command(const std::vector<std::string>& endpoints, const std::vector<std::string>& words)>
      command;
};

struct EtcdAccessPlan {
  std::vector<EtcdctlSite> sites;
  std::vector<std::string> endpoints;  // The endpoints to query first.
};

// Returns a plan that uses this machine if the user gave endpoints, and otherwise each etcd pod that has been
// read so far.
EtcdAccessPlan planEtcdAccess(const Collector& collector);

// Returns the URLs in a list or a comma-separated string that are safe to pass to etcdctl.
std::vector<std::string> dialableUrls(const Value& urls);

}  // namespace etcdlint
