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

std::string scrubString(const std::string& text) {
  const std::string_view pemInBase64 = "LS0tLS1CRUdJTi";
  const bool isEncodedKey =
      text.starts_with(pemInBase64) && contains(decodeBase64(text).value_or(""), "PRIVATE KEY");
  return isEncodedKey ? kRedacted : scrubText(text);
}

// Scrubs the value of a field, a flag or a variable, whose name may be what shows the secret.
std::string scrubNamed(const std::string& name, const std::string& text) {
  if (isSecretName(name)) return text.empty() ? text : kRedacted;
  const std::string prefix = " " + name + "=";
  const std::string whole = scrubText(prefix + scrubString(text));
  return whole.starts_with(prefix) ? whole.substr(prefix.size()) : kRedacted;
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
  if (value.isString()) return Value::string(scrubString(value.str()));
  if (value.is(Kind::List)) {
    Values items;
    std::string flag;  // The item before this one, if that is a flag without a value.
    for (const Value& item : value.items()) {
      const std::string& word = item.str();
      const size_t equals =
          word.starts_with('-') && !contains(word, "\n") ? word.find('=') : std::string::npos;
      if (equals != std::string::npos) {
        items.push_back(Value::string(word.substr(0, equals + 1) +
                                      scrubNamed(word.substr(0, equals), word.substr(equals + 1))));
      } else {
        items.push_back(!flag.empty() && item.isString() && !word.starts_with("--")
                            ? Value::string(scrubNamed(flag, word))
                            : scrubValue(item));
      }
      flag = word.starts_with('-') && equals == std::string::npos && !contains(word, " ") ? word : "";
    }
    return Value::list(std::move(items));
  }
  if (!value.is(Kind::Map)) return value;
  Entries entries = value.entries();
  for (auto& [key, field] : entries) {
    const std::string name = key.str() == "value" ? value["name"].str() : key.str();
    field = key.str() == "install-config" ? sizesInInstallConfig(field)
            : field.isString()            ? Value::string(scrubNamed(name, field.str()))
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
