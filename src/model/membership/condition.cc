#include "model/membership/condition.h"

#include "base/strings.h"
#include "base/utf8.h"

namespace etcdlint {

const RecordType& Condition::recordType() {
  using F = FieldsOf<Condition>;
  static const RecordType type = {
      "Condition",
      "An entry of an object's `status.conditions`.",
      {
          F::field("type", "string", "Its type, such as `Degraded`.",
                   [](const Condition& c) { return textOrEmpty(c.entry["type"]); }),
          F::field("status", "string{,True,False,Unknown}",
                   "`True`, `False` or `Unknown`. Empty if it has no status.",
                   [](const Condition& c) { return textOrEmpty(c.entry["status"]); }),
          F::field("detail", "string", "The start of its message, or its reason if it has no message.",
                   [](const Condition& c) {
                     return briefly(c.entry[c.entry["message"].str().empty() ? "reason" : "message"]);
                   }),
      }};
  return type;
}

Value conditionIn(const Value& status, std::string_view type) {
  Value conditions = status["conditions"];
  for (const Value& condition : conditions.items()) {
    if (condition["type"].str() == type) return condition;
  }
  return conditions.isUnknown() ? conditions : Value();
}

Value isConditionTrue(const Value& status, std::string_view type, std::string_view missing) {
  const Value answer = orUnknown(conditionIn(status, type)["status"], missing);
  return derivedBool(answer, answer.str() == "True" || answer.isTrue());
}

Value conditionsOf(const Cluster& cluster, const Value& object, std::string_view missing) {
  const Value entries = object["status"]["conditions"];
  Values conditions;
  for (const Value& entry : entries.items()) {
    auto& condition = cluster.add<Condition>();
    condition.entry = entry;
    conditions.push_back(condition.self());
  }
  return conditions.empty() ? Value::list({}, {std::string(missing)})
                            : Value::list(std::move(conditions)).at(entries.span());
}

Value briefly(const Value& message) {
  constexpr size_t kLongest = 200;
  std::u32string text = decodeUtf8(replaceAll(trim(message.str()), "\n", "; "));
  if (text.size() > kLongest) text = text.substr(0, kLongest - 1) + U"…";
  return Value::string(encodeUtf8(text)).at(message.span());
}

}  // namespace etcdlint
