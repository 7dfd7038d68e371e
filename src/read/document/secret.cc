#include "read/document/secret.h"

#include <re2/re2.h>

#include "base/bytes.h"
#include "base/strings.h"

namespace etcdlint {
namespace {

bool repeatsTheData(const Value& annotation) {
  return annotation.str().ends_with("/last-applied-configuration") ||
         annotation.str().ends_with("/token-secret.value");
}

template <typename Change>
Value mapValues(const Value& map, Change change) {
  if (!map.is(Kind::Map)) return map;
  Entries entries = map.entries();
  for (Entry& entry : entries) entry.second = change(entry.first, entry.second);
  return Value::map(std::move(entries)).at(map.span());
}

}  // namespace

bool isRedacted(std::string_view text) {
  static const RE2 placeholder(
      R"((?i)\d+ bytes long|[*x.#-]*|.{0,40}(?:redacted|hidden|removed|omitted|scrubbed|obfuscated|anonymi[sz]ed|censored).{0,60})");
  return RE2::FullMatch(trim(text), placeholder);
}

Value secretValue(const Value& secret, std::string_view key, std::string_view missing) {
  const bool isPlain = secret["stringData"].find(key) != nullptr;
  const Value data = secret[isPlain ? "stringData" : "data"];
  Value field = data[key];
  if (data.find(key) == nullptr) return field;
  const auto bytes = isPlain ? field.str() : decodeBase64(field.str());
  if (isRedacted(field.str()) || (bytes && isRedacted(*bytes)))
    return Value::unknown(missing).at(field.span());
  return (bytes ? Value::string(*bytes) : Value::error("it is not base64")).at(field.span());
}

void concealSecret(const Value& secret) {
  for (const Value& data : {secret["data"], secret["stringData"]}) {
    for (const Entry& entry : data.entries()) Text::conceal(entry.second.span());
  }
  const Value annotations = secret["metadata"]["annotations"];
  for (const auto& [name, value] : annotations.entries()) {
    if (repeatsTheData(name)) Text::conceal(value.span());
  }
}

Value withoutSecretValues(const Value& secret, const Value& standIn) {
  const auto hidden = [&standIn](const Value& value) { return standIn.at(value.span()); };
  const auto filterData = [&](const Value& key, const Value& value) {
    const std::string text = secretValue(secret, key.str(), "").str();
    const bool isPublic = key.str().ends_with(".crt") && contains(text, "-----BEGIN CERTIFICATE") &&
                          !contains(text, "PRIVATE KEY");
    return isPublic ? value : hidden(value);
  };
  const auto filterMetadata = [&](const Value& key, const Value& value) {
    if (key.str() != "annotations") return value;
    return mapValues(value, [&](const Value& name, const Value& text) {
      return repeatsTheData(name) ? hidden(text) : text;
    });
  };
  return mapValues(secret, [&](const Value& key, const Value& value) {
    if (key.str() == "data" || key.str() == "stringData") return mapValues(value, filterData);
    return key.str() == "metadata" ? mapValues(value, filterMetadata) : value;
  });
}

}  // namespace etcdlint
