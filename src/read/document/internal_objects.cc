#include "read/document/internal_objects.h"

#include <re2/re2.h>

#include <map>

#include "base/strings.h"
#include "value/edit.h"

namespace etcdlint {
namespace {

// Returns the kind and API version of the resource in a link, or nulls.
std::pair<Value, Value> typeOfLink(const std::string& link) {
  static const RE2 pattern(R"(/apis?/((?:[^/]+/)?v\d\w*)/(?:namespaces/[^/]+/)?([a-z]+)/?)");
  static const std::map<std::string, std::string_view> kinds = {
      {"daemonsets", "DaemonSet"},
      {"deployments", "Deployment"},
      {"events", "Event"},
      {"nodes", "Node"},
      {"pods", "Pod"},
      {"replicasets", "ReplicaSet"},
      {"replicationcontrollers", "ReplicationController"},
      {"services", "Service"}};
  std::string version;
  std::string resource;
  if (!RE2::FullMatch(link, pattern, &version, &resource) || !kinds.contains(resource)) return {};
  return {Value::string(kinds.at(resource)), Value::string(version)};
}

// An unset field is null or an empty string there, and absent in the API.
Value withApiKeys(const Value& value) {
  if (value.is(Kind::List)) {
    Values items;
    for (const Value& item : value.items()) items.push_back(withApiKeys(item));
    return Value::list(std::move(items)).at(value.span());
  }
  if (!value.is(Kind::Map)) return value;
  Entries entries;
  for (const auto& [key, field] : value.entries()) {
    if (field.isNull() || (field.isString() && field.str().empty())) continue;
    const std::string name = key.str() == "IP" ? "ip"
                                               : lowerAscii(key.str().substr(0, 1)) +
                                                     key.str().substr(std::min<size_t>(1, key.str().size()));
    entries.emplace_back(Value::string(name).at(key.span()), withApiKeys(field));
  }
  return Value::map(std::move(entries)).at(value.span());
}

Value objectOfInternal(const Value& item) {
  Entries metadata;
  Entries entries;
  for (const auto& [key, field] : item.entries()) {
    const bool isMetadata = lowerAscii(key.str().substr(0, 1)) == key.str().substr(0, 1);
    (isMetadata ? metadata : entries).emplace_back(key, field);
  }
  Value object = withApiKeys(Value::map(std::move(entries)).at(item.span()));
  if (const Value onHost = object["spec"]["securityContext"]["hostNetwork"]; onHost.isPresent())
    object = withField(object, {"spec", "hostNetwork"}, onHost);
  return withField(
      object, {"metadata"},
      item["metadata"].isPresent() ? item["metadata"] : Value::map(std::move(metadata)).at(item.span()));
}

Value linkOf(const Value& list) {
  return list["metadata"].isPresent() ? list["metadata"]["selfLink"] : list["selfLink"];
}

}  // namespace

bool isInternalList(const Value& document) {
  return document.find("Items") != nullptr && typeOfLink(linkOf(document).str()).first.isPresent();
}

Value listOfInternal(const Value& document) {
  const auto [kind, version] = typeOfLink(linkOf(document).str());
  const Value internal = document["Items"];
  Values items;
  for (const Value& item : internal.items()) items.push_back(objectOfInternal(item));
  return mapOf({{"apiVersion", version},
                {"kind", Value::string(kind.str() + "List")},
                {"items", Value::list(std::move(items))}})
      .at(document.span());
}

}  // namespace etcdlint
