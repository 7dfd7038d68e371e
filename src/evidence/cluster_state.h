#pragma once

#include <memory>

#include "base/workers.h"
#include "etcdlint/limits.h"
#include "evidence/evidence.h"
#include "evidence/input_files.h"
#include "evidence/ledger.h"

// A ClusterState is one cluster at one moment, as the scan read it. The scan returns it as const, and it
// never changes afterwards: `admit` keeps its changes in an Overlay.
//
// Any number of threads may share one state. Files are parsed on first use, behind locks.
namespace etcdlint {

struct Distribution;

struct ClusterState {
  // `jobs` is as for Workers.
  ClusterState(const Limits& inputLimits, int jobs)
      : limits(inputLimits), workers(jobs), files(inputLimits) {}

  const Limits limits;
  Workers workers;  // The evidence's stored files use them, so they are destroyed after it.
  InputFiles files;
  CertificateReader certificateReader;
  Ledger ledger;
  Evidence evidence;
  const Distribution* declaredDistribution = nullptr;  // What the user said; it outranks the markers.
};

using SharedState = std::shared_ptr<const ClusterState>;

}  // namespace etcdlint
