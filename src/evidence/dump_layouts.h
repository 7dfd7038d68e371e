#pragma once

#include <string_view>

#include "evidence/layout.h"

namespace etcdlint {

// A path's place in an Insights archive, or in a troubleshoot.sh or Rancher support bundle.
Place placeInOtherDump(std::string_view path);

}  // namespace etcdlint
