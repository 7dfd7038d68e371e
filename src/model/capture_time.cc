#include "model/capture_time.h"

#include <algorithm>

#include "evidence/evidence.h"

namespace etcdlint {

std::optional<Time> newestHeartbeat(const Cluster& cluster) {
  std::optional<Time> time;
  for (const Value& node : cluster.objects(collections::kNodes).items()) {
    const Value conditions = node["status"]["conditions"];
    for (const Value& condition : conditions.items())
      time = std::max(time, parseRfc3339(condition["lastHeartbeatTime"].str()));
  }
  return time;
}

Value capturedAt(const Cluster& cluster) {
  std::optional<Time> time = cluster.evidence().timestamp;
  if (!time && cluster.evidence().isDump) time = newestHeartbeat(cluster);
  return time ? Value::timestamp({time->seconds, 0}) : Value();
}

}  // namespace etcdlint
