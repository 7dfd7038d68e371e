#include "distribution/flag_table.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "base/strings.h"

namespace etcdlint {
namespace {

constexpr int kFirstMinor = 3;
constexpr int kNever = -1;

struct FlagGroup {
  std::array<int, 5> firstPatch;  // Of 3.3, 3.4, 3.5, 3.6 and 3.7.
  std::string_view names;
};

// The flags that each tag of etcd-io/etcd from v3.3.0 to v3.7.1 declares or knowingly ignores, in
// etcdmain/config.go and embed/config.go. No flag has left within a minor release.
constexpr std::array<FlagGroup, 27> kFlagGroups = {{
    {{0, kNever, kNever, kNever, kNever}, "ca-file peer-ca-file "},
    {{0, 0, kNever, kNever, kNever}, "debug log-output log-package-levels "},
    {{0, 0, 0, kNever, kNever},
     "enable-v2 experimental-enable-v2v3 proxy proxy-dial-timeout proxy-failure-wait proxy-read-timeout "
     "proxy-refresh-interval proxy-write-timeout "},
    {{0, 0, 0, 0, kNever},
     "discovery discovery-proxy experimental-corrupt-check-time experimental-initial-corrupt-check "},
    {{0, 0, 0, 0, 0},
     "advertise-client-urls auth-token auto-compaction-mode auto-compaction-retention auto-tls cert-file "
     "client-cert-auth client-crl-file cluster-active-size cluster-remove-delay cluster-sync-interval "
     "config config-file cors data-dir discovery-fallback discovery-srv election-timeout enable-pprof "
     "force force-new-cluster grpc-keepalive-interval grpc-keepalive-min-time grpc-keepalive-timeout "
     "heartbeat-interval initial-advertise-peer-urls initial-cluster initial-cluster-state "
     "initial-cluster-token key-file listen-client-urls listen-metrics-urls listen-peer-urls "
     "max-request-bytes max-result-buffer max-retry-attempts max-snapshots max-txn-ops max-wals metrics "
     "name peer-auto-tls peer-cert-allowed-cn peer-cert-file peer-client-cert-auth peer-crl-file "
     "peer-election-timeout peer-heartbeat-interval peer-key-file peer-trusted-ca-file quota-backend-bytes "
     "retry-interval snapshot snapshot-count strict-reconfig-check test.coverprofile test.outputdir "
     "trusted-ca-file v version vv wal-dir "},
    {{16, 0, 0, 0, kNever}, "experimental-peer-skip-client-san-verification "},
    {{23, 10, 0, 0, 0}, "auth-token-ttl "},
    {{4, 0, 0, 0, 0}, "initial-election-tick-advance "},
    {{7, 0, 0, 0, 0}, "cipher-suites "},
    {{kNever, 0, kNever, kNever, kNever}, "experimental-backend-bbolt-freelist-type "},
    {{kNever, 0, 0, 0, kNever}, "experimental-compaction-batch-limit experimental-enable-lease-checkpoint "},
    {{kNever, 0, 0, 0, 0},
     "backend-batch-interval backend-batch-limit bcrypt-cost client-cert-allowed-hostname "
     "discovery-srv-name enable-grpc-gateway host-whitelist log-level log-outputs logger "
     "peer-cert-allowed-hostname pre-vote "},
    {{kNever, 10, 0, 0, 0}, "unsafe-no-fsync "},
    {{kNever, 11, 0, 0, kNever}, "experimental-watch-progress-notify-interval "},
    {{kNever, 16, 0, 0, kNever}, "experimental-warning-apply-duration "},
    {{kNever, 20, 2, 0, kNever}, "experimental-enable-lease-checkpoint-persist "},
    {{kNever, 20, 5, 0, 0}, "max-concurrent-streams "},
    {{kNever, 25, 8, 0, 0}, "listen-client-http-urls tls-max-version tls-min-version "},
    {{kNever, 31, kNever, kNever, kNever}, "next-cluster-version-compatible "},
    {{kNever, kNever, 0, 0, kNever},
     "experimental-bootstrap-defrag-threshold-megabytes experimental-distributed-tracing-address "
     "experimental-distributed-tracing-instance-id experimental-distributed-tracing-service-name "
     "experimental-downgrade-check-time experimental-enable-distributed-tracing experimental-memory-mlock "
     "experimental-txn-mode-write-with-shared-buffer "},
    {{kNever, kNever, 0, 0, 0},
     "backend-bbolt-freelist-type client-cert-file client-key-file enable-log-rotation "
     "log-rotation-config-json peer-client-cert-file peer-client-key-file raft-read-timeout "
     "raft-write-timeout self-signed-cert-validity socket-reuse-address socket-reuse-port v2-deprecation "},
    {{kNever, kNever, 11, 0, kNever}, "experimental-distributed-tracing-sampling-rate "},
    {{kNever, kNever, 14, 0, kNever},
     "experimental-snapshot-catchup-entries experimental-stop-grpc-service-on-defrag "},
    {{kNever, kNever, 16, 0, kNever}, "experimental-compaction-sleep-interval "},
    {{kNever, kNever, 5, 0, kNever},
     "experimental-compact-hash-check-enabled experimental-compact-hash-check-time "},
    {{kNever, kNever, kNever, 0, kNever}, "experimental-warning-unary-request-duration "},
    {{kNever, kNever, kNever, 0, 0},
     "bootstrap-defrag-threshold-megabytes compact-hash-check-time compaction-batch-limit "
     "compaction-sleep-interval corrupt-check-time discovery-cacert discovery-cert discovery-dial-timeout "
     "discovery-endpoints discovery-insecure-skip-tls-verify discovery-insecure-transport "
     "discovery-keepalive-time discovery-keepalive-timeout discovery-key discovery-password "
     "discovery-request-timeout discovery-token discovery-user distributed-tracing-address "
     "distributed-tracing-instance-id distributed-tracing-sampling-rate distributed-tracing-service-name "
     "downgrade-check-time enable-distributed-tracing feature-gates log-format max-learners memory-mlock "
     "peer-skip-client-san-verification snapshot-catchup-entries warning-apply-duration "
     "warning-unary-request-duration watch-progress-notify-interval "},
}};

bool listsFlag(std::string_view names, std::string_view flag) {
  return !flag.empty() && std::ranges::count(split(names, ' '), flag) > 0;
}

bool isExtraFlag(const Distribution& distribution, std::string_view flag) {
  return std::ranges::count(distribution.extraFlags, flag) > 0;
}

const FlagGroup* groupOfFlag(std::string_view flag) {
  const auto* found = std::ranges::find_if(kFlagGroups, [flag](const FlagGroup& group) {
    return contains(group.names, flag) && listsFlag(group.names, flag);
  });
  return found == kFlagGroups.end() ? nullptr : found;
}

}  // namespace

std::optional<bool> hasFlag(std::string_view version, std::string_view flag,
                            const Distribution& distribution) {
  static const RE2 pattern(R"(^v?3\.([3-7])(?:\.(\d{1,3}))?\b)");
  int minor = 0;
  std::string patch;
  if (!RE2::PartialMatch(version, pattern, &minor, &patch)) return std::nullopt;
  if (isExtraFlag(distribution, flag)) return true;
  const FlagGroup* group = groupOfFlag(flag);
  if (group == nullptr) return false;
  const int first = group->firstPatch.at(static_cast<size_t>(minor - kFirstMinor));
  return first != kNever && (distribution.backportsFlags || parseInt(patch).value_or(first) >= first);
}

bool isFlagOfAnyRelease(std::string_view flag) {
  return groupOfFlag(flag) != nullptr ||
         std::ranges::any_of(distributions(),
                             [flag](const Distribution& each) { return isExtraFlag(each, flag); });
}

std::vector<std::string_view> flagsOfAllReleases() {
  std::vector<std::string_view> flags;
  for (const Distribution& distribution : distributions())
    flags.insert(flags.end(), distribution.extraFlags.begin(), distribution.extraFlags.end());
  for (const FlagGroup& group : kFlagGroups) {
    for (const std::string_view name : split(trim(group.names), ' ')) flags.push_back(name);
  }
  return flags;
}

std::string variableOfFlag(std::string_view flag) { return "ETCD_" + upperAscii(replaceAll(flag, "-", "_")); }

std::string flagOfVariable(std::string_view variable) {
  return replaceAll(lowerAscii(variable.substr(5)), "_", "-");
}

}  // namespace etcdlint
