#include "model/config/loose_instances.h"

#include <algorithm>

#include "base/strings.h"
#include "base/time.h"
#include "distribution/flag_table.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "messages/log_facts.h"
#include "model/config/instance.h"
#include "model/logs/log.h"
#include "model/membership/node.h"
#include "model/upgrade/versions.h"
#include "read/document/json.h"
#include "read/document/objects.h"
#include "value/print.h"

namespace etcdlint {
namespace {

// Adds an instance in which every setting outside `variables` and `arguments` is unknown.
Instance& addAbridged(const Cluster& cluster, const Value& origin, const Value& nodeName,
                      const Value& variables, const Value& arguments) {
  Instance& instance = addBareInstance(cluster, origin, variables, arguments, true);
  instance.nodeName =
      nodeName.str().empty() ? Value::unknown(missing::kNodeOfFile) : nodeName.at(origin.span());
  return instance;
}

// Returns the JSON of the last line that matches, or null if there is none or it is truncated.
Value loggedJson(const Log& log, const char* fact) {
  Problems ignored;
  const Values documents = log.matchesOf(fact).empty()
                               ? Values()
                               : parseJson(log.matchesOf(fact).back().lastMatch.span(), ignored);
  return documents.empty() ? Value() : documents.front();
}

// Returns the settings in the start line as variables, except those that the command line gives.
Value loggedSettings(const Value& start, const Value& arguments) {
  Values variables;
  for (const std::string name : {"name", "data-dir", "force-new-cluster", "heartbeat-interval",
                                 "election-timeout", "quota-backend-bytes", "initial-advertise-peer-urls",
                                 "listen-peer-urls", "advertise-client-urls", "listen-client-urls"}) {
    const Value value = start[name];
    const bool isFlag = std::ranges::any_of(arguments.items(), [&name](const Value& word) {
      return contains(word.str() + "=", "-" + name + "=");
    });
    if (value.isNull() || isFlag) continue;
    const auto duration =
        name.ends_with("-interval") || name.ends_with("-timeout") ? parseDuration(value.str()) : std::nullopt;
    const std::string text = duration                ? std::to_string(*duration / 1'000'000)
                             : value.items().empty() ? toProse(value)
                                                     : replaceAll(toProse(value), ", ", ",");
    variables.push_back(mapOf(
        {{"name", Value::string(variableOfFlag(name))}, {"value", Value::string(text).at(value.span())}}));
  }
  return Value::list(std::move(variables)).at(start.span());
}

}  // namespace

Instance& addBareInstance(const Cluster& cluster, const Value& origin, const Value& variables,
                          const Value& arguments, bool mayBeMore) {
  const Value container = mapOf({{"name", Value::string("etcd").at(origin.span())},
                                 {"command", arguments},
                                 {"env", variables},
                                 {"envFrom", mayBeMore ? Value::list({Value::map({})}) : Value()}});
  auto& instance = cluster.add<Instance>();
  const Value spec = mapOf({{"containers", Value::list({container})},
                            {"volumes", Value::list({}, {std::string(missing::kEtcdPods)})}});
  instance.makePod = [pod = mapOf({{"spec", spec}}).at(origin.span())] { return pod; };
  instance.origin = origin;
  instance.stage = Instance::Stage::Current;
  return instance;
}

Values instancesOfVariables(const Cluster& cluster) {
  Values instances;
  for (const LooseVariables& set : cluster.evidence().all<LooseVariables>()) {
    const Value node =
        set.node.empty() ? itemNamed(set.entries, "ETCD_NAME")["value"] : Value::string(set.node);
    Instance& instance = addAbridged(cluster, Value::string("the variables given").at(set.entries.span()),
                                     node, set.entries, {});
    instance.source = Instance::Source::Variables;
    instances.push_back(instance.self());
  }
  return instances;
}

Values instancesOfLogs(const Cluster& cluster, const Value& known) {
  Values instances;
  for (const Log* log : recordsIn<Log>(cluster.memo(findLogs))) {
    const auto isOwn = [log](const Instance* i) {
      return i->source != Instance::Source::Variables && i->nodeName.isString() &&
             i->nodeName.str() == log->writer().str();
    };
    const auto startsLater = [log](const Log* other) {
      return !other->matchesOf(facts::kStart).empty() &&
             other->scanned->summary.end > log->scanned->summary.end;
    };
    if (std::ranges::any_of(recordsIn<Instance>(known), isOwn) ||
        std::ranges::any_of(log->siblings(), startsLater))
      continue;
    if (cluster.assumed().deletedNodes.contains(log->writer().str())) continue;
    Value start = loggedJson(*log, facts::kStart);
    if (start.isNull()) continue;
    const Value command = loggedJson(*log, facts::kCommand);
    // A launch with invalid settings logs only its command, and an earlier start says nothing about it.
    if (parseRfc3339(command["ts"].str()) > parseRfc3339(start["ts"].str())) start = command;
    const Value arguments = command["args"];
    Instance& instance = addAbridged(cluster, Value::string("the start in its log").at(start.span()),
                                     log->writer(), loggedSettings(start, arguments), arguments);
    instance.source = Instance::Source::Log;
    instance.loggedVersion = releaseIn(start["etcd-version"]);
    instances.push_back(instance.self());
  }
  return instances;
}

}  // namespace etcdlint
