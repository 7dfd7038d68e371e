#include "live/scrub.h"

#include <array>

#include "base/bytes.h"
#include "base/strings.h"
#include "read/document/documents.h"
#include "read/document/secret.h"
#include "value/edit.h"
#include "value/print.h"
#include "value/secrets.h"

namespace etcdlint {
namespace {

const std::string kRedacted = "REDACTED";

Value scrubString(const Value& string) {
  const std::string_view pemInBase64 = "LS0tLS1CRUdJTi";
  const bool isEncodedKey = string.str().starts_with(pemInBase64) &&
                            contains(decodeBase64(string.str()).value_or(""), "PRIVATE KEY");
  return Value::string(isEncodedKey ? kRedacted : scrubText(string.str()));
}

// Keeps only the replica counts of an install-config. The rest may hold the platform's credentials under any
// name, and no rule reads it.
Value sizesInInstallConfig(const Value& text) {
  Problems ignored;
  const Value config = readEmbedded(textOf(text), ignored);
  const auto sizeOf = [&config](std::string_view pool) {
    return mapOf({{"replicas", config[pool]["replicas"]}});
  };
  return Value::string(
      toJson(mapOf({{"controlPlane", sizeOf("controlPlane")}, {"arbiter", sizeOf("arbiter")}})));
}

Value scrubValue(const Value& value) {
  if (value.isString()) return scrubString(value);
  if (value.is(Kind::List)) {
    Values items;
    bool followsFlag = false;
    for (const Value& item : value.items()) {
      items.push_back(followsFlag && item.isString() ? Value::string(kRedacted) : scrubValue(item));
      followsFlag = item.str().starts_with('-') && !contains(item.str(), "=") && isSecretName(item.str());
    }
    return Value::list(std::move(items));
  }
  if (!value.is(Kind::Map)) return value;
  Entries entries = value.entries();
  for (auto& [key, field] : entries) {
    const bool isSecret =
        field.isString() && !field.str().empty() &&
        (isSecretName(key.str()) || (key.str() == "value" && isSecretName(value["name"].str())));
    field = isSecret                        ? Value::string(kRedacted)
            : key.str() == "install-config" ? sizesInInstallConfig(field)
                                            : scrubValue(field);
  }
  return Value::map(std::move(entries));
}

Value scrubObject(Value object, const std::string& kind) {
  object = withField(object, {"metadata", "managedFields"}, {});
  if (object["metadata"]["annotations"].isPresent())
    object = withField(object,
                       {"metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration"}, {});
  if (kind == "Node" && object["status"].isPresent()) object = withField(object, {"status", "images"}, {});
  if (kind == "ConfigMap") object = withField(object, {"binaryData"}, {});
  return scrubValue(kind == "Secret" ? withoutSecretValues(object, Value::string(encodeBase64(kRedacted)))
                                     : object);
}

}  // namespace

std::string scrubText(std::string_view text) { return replaceSecrets(text, kRedacted); }

Value scrubObjects(const Value& document) {
  const std::string kind = document["kind"].str();
  if (!kind.ends_with("List") || document.find("items") == nullptr) return scrubObject(document, kind);
  Values items = document["items"].items();
  for (Value& item : items)
    item = scrubObject(item, item["kind"].isString() ? item["kind"].str() : kind.substr(0, kind.size() - 4));
  return withField(document, {"items"}, Value::list(std::move(items)));
}

}  // namespace etcdlint
