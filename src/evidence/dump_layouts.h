#pragma once

#include <string_view>

#include "evidence/place.h"

// The layouts of the dumps other than a must-gather. They never change, so any thread may look up a path.
namespace etcdlint {

// Returns what the path means in an Insights archive, or in a troubleshoot.sh or Rancher support bundle. The
// type is Unknown if the path matches none of them.
Place placeInOtherDump(std::string_view path);

}  // namespace etcdlint
