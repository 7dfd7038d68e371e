#pragma once

#include <string_view>

#include "model/layout.h"

namespace etcdlint {

// A path's place in an Insights archive, or in a troubleshoot.sh or Rancher support bundle.
Place placeInBundle(std::string_view path);

}  // namespace etcdlint
