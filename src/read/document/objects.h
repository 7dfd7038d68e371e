#pragma once

#include <string>
#include <string_view>

#include "value/value.h"

namespace etcdlint {

// The id of the evidence that is missing when the input has only a table of nodes.
inline constexpr std::string_view kNodeObjects = "nodes";
// The id of the evidence that is missing when only a part of a pod's description was pasted.
inline constexpr std::string_view kWholePods = "etcd-pods";

// Whether the document is a Kubernetes list: `List`, a typed one such as `PodList`, or a bare array.
bool isObjectList(const Value& document);

// The Kubernetes objects in one document; none if it is something else. Items of a typed list get their
// kind from it. The values of every Secret are concealed in the file's text.
Values objectsIn(const Value& document);

// The same, where a dump's path tells the kind that an object may lack.
Values objectsIn(const Value& document, std::string_view group, std::string_view kind);

const std::string& nameOf(const Value& object);
const std::string& namespaceOf(const Value& object);
// "core" for "v1", "apps" for "apps/v1".
std::string groupOf(std::string_view apiVersion);

// The item of `list` whose `name` is the one given, or null.
Value itemNamed(const Value& list, std::string_view name);

}  // namespace etcdlint
