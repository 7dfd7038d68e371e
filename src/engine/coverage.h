#pragma once

#include <string_view>
#include <vector>

#include "etcdlint/report.h"

// Tells the user what a run could see, so that a pass is not taken for more than it is. These functions run
// on the cluster's thread.
namespace etcdlint {

class Cluster;

// Returns the areas of a cluster, each with whether the input has evidence on it.
std::vector<Area> areasOf(const Cluster& cluster);

// Returns true if the input has some evidence of this kind, although not all that a rule needs.
bool isPartlyGiven(std::string_view evidenceId, const Cluster& cluster);

// Returns a notice for each part of the input that was left out or is absent, and that is no problem.
std::vector<Notice> noticesOfInput(const Cluster& cluster);

}  // namespace etcdlint
