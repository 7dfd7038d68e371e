#include "live/capture.h"

#include <ctime>

#include "base/strings.h"
#include "distribution/evidence_kinds.h"
#include "distribution/missing.h"
#include "evidence/collected.h"
#include "live/api_calls.h"
#include "live/etcd_calls.h"
#include "value/print.h"

namespace etcdlint {
namespace {

std::vector<std::string> clientOf(const LiveOptions& options) {
  std::vector<std::string> words = {!options.client.empty() ? options.client
                                    : isOnPath("oc")        ? "oc"
                                                            : "kubectl"};
  if (!options.kubeconfig.empty()) words.push_back("--kubeconfig=" + options.kubeconfig);
  if (!options.context.empty()) words.push_back("--context=" + options.context);
  return words;
}

Missing allApiEvidence(const InputPlan& inputPlan) {
  Missing names = {std::string(missing::kContainerLogs)};
  for (const std::vector<Collection>& group : {collections::all(), inputPlan.collections}) {
    for (const Collection& collection : group) addMissing(names, {collection.missing});
  }
  return names;
}

std::string collectionFileOf(const std::vector<FailedCall>& calls) {
  Values failures;
  for (const auto& [call, reason, evidence] : calls)
    failures.push_back(mapOf({{"call", Value::string(call)},
                              {"reason", Value::string(reason)},
                              {"evidence", stringList(namesOfEvidence(evidence))},
                              {"evidenceIds", stringList(evidence)}}));
  return toJson(mapOf({{"formatVersion", Value::integer(kCollectionFormatVersion)},
                       {"failures", Value::list(std::move(failures))}})) +
         "\n";
}

}  // namespace

Capture captureCluster(const InputPlan& inputPlan, const LiveOptions& options) {
  Collector collector{options, clientOf(options)};
  if (const auto reason = options.client == "none" ? std::nullopt : readFromApi(collector, inputPlan))
    collector.fail(collector.client.front(), *reason, allApiEvidence(inputPlan));
  if (!collector.files.empty() || !options.etcdEndpoints.empty() || collector.failures.empty())
    readFromEtcd(collector);

  Capture capture{std::move(collector.files), std::time(nullptr), {}};
  for (const FailedCall& call : collector.failures)
    capture.failures.push_back(call.call + ": " + call.reason);
  if (capture.files.empty()) return capture;
  // A must-gather's timestamp is in Go's default time format.
  capture.files["timestamp"] =
      replaceAll(replaceAll(formatRfc3339({capture.time, 0}), "T", " "), "Z", " +0000 UTC\n");
  capture.files[std::string(kCollectionFile)] = collectionFileOf(collector.failures);
  return capture;
}

}  // namespace etcdlint
