#pragma once

#include "value/value.h"

// Older releases of `kubectl cluster-info dump` print Kubernetes' internal types: the keys are capitalised,
// the metadata is inline, and only the `selfLink` gives the kind. Any thread may call these functions.
namespace etcdlint {

bool isInternalList(const Value& document);

// Returns the list as the API would have given it. Every value keeps its place in the file.
Value listOfInternal(const Value& document);

}  // namespace etcdlint
