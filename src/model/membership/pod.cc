#include "model/membership/pod.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/strings.h"
#include "distribution/missing.h"
#include "model/membership/condition.h"
#include "read/document/objects.h"

namespace etcdlint {
namespace {

// Returns the container statuses in this order: init containers, etcd, sidecars.
Values containerStatusesOf(const Value& pod) {
  Values statuses = pod["status"]["initContainerStatuses"].items();
  Values others = pod["status"]["containerStatuses"].items();
  std::ranges::stable_partition(others, [](const Value& status) { return status["name"].str() == "etcd"; });
  statuses.insert(statuses.end(), others.begin(), others.end());
  return statuses;
}

// Returns the value that proves that the container keeps failing, or null.
Value crashOf(const Value& status) {
  Value waiting = status["state"]["waiting"]["reason"];
  if (waiting.str() == "CrashLoopBackOff") return waiting;
  const Value exitCode = status["state"]["terminated"]["exitCode"];
  return exitCode.asInt() != 0 && status["restartCount"].asInt() > 1 ? exitCode : Value();
}

Value numberIn(const Value& text, const RE2& pattern) {
  int64_t number = 0;
  return RE2::PartialMatch(text.str(), pattern, &number) ? Value::integer(number).at(text.span()) : Value();
}

}  // namespace

Value Pod::isReady() const {
  Value ready = isConditionTrue(object["status"], "Ready", missing::kEtcdPods);
  return ready.isUnknown() && isCrashLooping().isTrue() ? Value::boolean(false).at(isCrashLooping().span())
                                                        : ready;
}

Value Pod::isCrashLooping() const {
  const size_t initCount = object["status"]["initContainerStatuses"].items().size();
  const Values statuses = containerStatusesOf(object);
  for (size_t i = 0; i < statuses.size(); ++i) {
    const Value crash = crashOf(statuses[i]);
    if (!crash.isNull() && (i < initCount || statuses[i]["name"].str() == "etcd"))
      return Value::boolean(true).at(crash.span());
  }
  return Value::boolean(false);
}

Value Pod::trouble() const {
  for (const Value& status : containerStatusesOf(object)) {
    const std::string container = "container " + status["name"].str();
    if (const Value crash = crashOf(status); !crash.isNull())
      return Value::string(fmt::format("{} keeps failing, after {}", container,
                                       countOf(status["restartCount"].asInt(), "restart")))
          .at(crash.span());
    if (const Value reason = status["state"]["waiting"]["reason"]; reason.isString())
      return Value::string(container + " is waiting with reason " + reason.str()).at(reason.span());
    if (status["ready"].isFalse() && status["state"]["terminated"]["reason"].str() != "Completed")
      return Value::string(container + " is not ready").at(status["ready"].span());
  }
  return Value::string(isReady().isFalse() ? "the kubelet does not report it as ready" : "")
      .at(isReady().span());
}

const RecordType& Pod::recordType() {
  using F = FieldsOf<Pod>;
  static const RecordType type = {
      "Pod",
      "The state of a node's etcd pod or guard pod.",
      {
          F::field("name", "string", "Its name.", &Pod::label),
          F::field("isReady", "bool",
                   "Its Ready condition is true. This does not prove that the member is healthy.",
                   &Pod::isReady),
          F::field("isCrashLooping", "bool",
                   "The etcd container or an init container keeps failing. False unless proven.",
                   &Pod::isCrashLooping),
          F::field("trouble", "string", "Why it is not ready, as a sentence. Otherwise empty.",
                   &Pod::trouble),
          F::field("revision", "int?", "The number in its `revision` label.",
                   [](const Pod& p) { return revisionOfPod(p.object); }),
          F::field("mountedRevision", "int?", "The revision whose folder it mounts as `resource-dir`.",
                   [](const Pod& p) { return mountedRevisionOf(p.object); }),
      }};
  return type;
}

Value addPod(const Cluster& cluster, const Value& object) {
  if (!object.isPresent()) return object;
  auto& pod = cluster.add<Pod>();
  pod.object = object;
  return pod.self();
}

Value revisionOfPod(const Value& object) {
  static const RE2 wholeNumber(R"(^(\d{1,9})$)");
  return numberIn(object["metadata"]["labels"]["revision"], wholeNumber);
}

Value mountedRevisionOf(const Value& object) {
  static const RE2 folderNumber(R"(/etcd-pod-(\d{1,9})/?$)");
  return numberIn(itemNamed(object["spec"]["volumes"], "resource-dir")["hostPath"]["path"], folderNumber);
}

}  // namespace etcdlint
