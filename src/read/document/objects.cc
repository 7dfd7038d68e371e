#include "read/document/objects.h"

#include <algorithm>

#include "read/document/secret.h"

namespace etcdlint {
namespace {

bool isObject(const Value& value) { return value["kind"].isString() && value["metadata"].is(Kind::Map); }

Value withKindOfList(const Value& item, const Value& list) {
  const std::string listKind = list["kind"].str();
  if (!item.is(Kind::Map) || item["kind"].isString() || listKind.size() <= 4) return item;
  Entries entries = item.entries();
  entries.emplace_back(Value::string("apiVersion"), list["apiVersion"]);
  entries.emplace_back(Value::string("kind"), Value::string(listKind.substr(0, listKind.size() - 4)));
  return Value::map(std::move(entries)).at(item.span());
}

const std::string& metadataField(const Value& object, std::string_view field) {
  static const std::string nothing;
  const Entry* metadata = object.find("metadata");
  const Entry* entry = metadata != nullptr ? metadata->second.find(field) : nullptr;
  return entry != nullptr ? entry->second.str() : nothing;
}

}  // namespace

bool isObjectList(const Value& document) {
  return (document["kind"].str().ends_with("List") && document.find("items") != nullptr) ||
         std::ranges::any_of(document.items(), isObject);
}

Values objectsIn(const Value& document) {
  if (isObjectList(document)) {
    const Value items = document.is(Kind::List) ? document : document["items"];
    Values objects;
    for (const Value& item : items.items()) {
      const Values inner = objectsIn(withKindOfList(item, document));
      objects.insert(objects.end(), inner.begin(), inner.end());
    }
    return objects;
  }
  if (!isObject(document)) return {};
  if (document["kind"].str() == "Secret") concealSecret(document);
  return {document};
}

const std::string& nameOf(const Value& object) { return metadataField(object, "name"); }

const std::string& namespaceOf(const Value& object) { return metadataField(object, "namespace"); }

std::string groupOf(std::string_view apiVersion) {
  const size_t slash = apiVersion.find('/');
  return slash == std::string_view::npos ? "core" : std::string(apiVersion.substr(0, slash));
}

Value itemNamed(const Value& list, std::string_view name) {
  for (const Value& item : list.items()) {
    if (item["name"].str() == name) return item;
  }
  return Value().at(list.span());
}

Values objectsIn(const Value& document, std::string_view group, std::string_view kind) {
  const bool isList =
      document.is(Kind::List) || (document.find("items") != nullptr && document.find("kind") == nullptr);
  if (isObjectList(document) && !document.is(Kind::List)) return objectsIn(document);
  const Values items =
      !isList ? Values{document} : (document.is(Kind::List) ? document : document["items"]).items();
  Values objects;
  for (size_t i = 0; i < items.size(); ++i) {
    const Value& item = items[i];
    // In an Insights archive, an operator's resource has a top-level `name`, and an event has no name.
    const Value name = kind == "Event" ? Value::string(std::to_string(i)) : item["name"];
    if (!item["metadata"].is(Kind::Map) && (!name.isString() || !item.is(Kind::Map))) continue;
    Entries entries =
        mapOf({{"apiVersion", Value::string(group == "core" ? "v1" : std::string(group) + "/v1")},
               {"kind", Value::string(kind)},
               {"metadata", mapOf({{"name", name}, {"namespace", item["namespace"]}})}})
            .entries();
    entries.insert(entries.end(), item.entries().begin(), item.entries().end());
    std::ranges::move(objectsIn(Value::map(std::move(entries)).at(item.span())), std::back_inserter(objects));
  }
  return objects;
}

}  // namespace etcdlint
