#pragma once

#include <string>
#include <string_view>

#include "value/value.h"

// Finds the Kubernetes objects in a parsed document, and reads their common fields. Any thread may call these
// functions; their only side effect, concealing a Secret in its Text, is thread-safe.
namespace etcdlint {

// The id of the evidence that is missing when the input has only a table of nodes.
inline constexpr std::string_view kNodeObjects = "nodes";
// The id of the evidence that is missing when only a part of a pod's description was pasted.
inline constexpr std::string_view kWholePods = "etcd-pods";

// Returns whether the document is a Kubernetes list: `List`, a typed list such as `PodList`, or a bare array.
bool isObjectList(const Value& document);

// Returns the Kubernetes objects in a document, or none if it is something else. The items of a typed list
// get their kind from the list. The values of every Secret are concealed in the file's text.
Values objectsIn(const Value& document);

// Does the same for a dump that may omit an object's kind. `group` and `kind` come from the file's path.
Values objectsIn(const Value& document, std::string_view group, std::string_view kind);

const std::string& nameOf(const Value& object);
const std::string& namespaceOf(const Value& object);
// Returns the API group: "core" for "v1", and "apps" for "apps/v1".
std::string groupOf(std::string_view apiVersion);

// Returns the item of `list` that has this `name`, or null if there is none.
Value itemNamed(const Value& list, std::string_view name);

}  // namespace etcdlint
