#include "read/document/etcdctl.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/strings.h"

namespace etcdlint {
namespace {

constexpr std::array<std::string_view, 5> kIdFields = {"ID", "member_id", "cluster_id", "leader", "memberID"};

// With --hex, etcdctl prints IDs as strings. etcd's HTTP gateway prints every 64-bit number as a decimal
// string, also the raft term, which etcdctl never quotes.
int baseOfIdsIn(const Value& document) {
  const Value header = document["header"];
  return header["raft_term"].isString() || header["cluster_id"].str().size() > 16 ? 10 : 16;
}

// Returns an ID as an unsigned integer.
Value exactId(const Value& id, int base) {
  if (const auto number = parseUint(id.str(), base)) return Value::unsignedInteger(*number).at(id.span());
  if (id.is(Kind::Uint) || (id.is(Kind::Int) && id.asInt() >= 0))
    return Value::unsignedInteger(id.asUint()).at(id.span());
  throw SyntaxError{
      id.span(), "this ID is not a whole 64-bit number; save etcdctl's output without passing it through jq"};
}

Value withExactIds(const Value& value, int base) {
  if (!value.is(Kind::Map)) return value;
  Entries entries = value.entries();
  for (auto& [key, field] : entries) {
    field = std::ranges::count(kIdFields, key.str()) > 0 ? exactId(field, base) : withExactIds(field, base);
  }
  // A status omits the `leader` field when it is 0.
  if (value.find("header") != nullptr && value.find("leader") == nullptr)
    entries.emplace_back(Value::string("leader"), Value::unsignedInteger(0).at(value.span()));
  return Value::map(std::move(entries)).at(value.span());
}

bool isWellFormed(const Value& item, EtcdctlCommand command) {
  switch (command) {
    case EtcdctlCommand::MemberList:
      return item["ID"].isPresent() && item["peerURLs"].is(Kind::List) &&
             (item["isLearner"].isNull() || item["isLearner"].is(Kind::Bool));
    case EtcdctlCommand::EndpointStatus: return item["Endpoint"].isString() && item["Status"].is(Kind::Map);
    case EtcdctlCommand::EndpointHealth: return item["endpoint"].isString() && item["health"].is(Kind::Bool);
    case EtcdctlCommand::AlarmList: break;
  }
  // A hash check raises its alarm with the member ID 0, which is not printed.
  return item["memberID"].isPresent() || item["alarm"].isPresent();
}

}  // namespace

std::optional<EtcdctlCommand> etcdctlCommandOf(const Value& document) {
  const auto starts = [](const Value& list, std::string_view field) {
    return !list.items().empty() && list.items().front().find(field) != nullptr;
  };
  const bool hasHeader = document["header"].find("cluster_id") != nullptr;
  if (starts(document["members"], "peerURLs")) return EtcdctlCommand::MemberList;
  if (starts(document, "Endpoint") && starts(document, "Status")) return EtcdctlCommand::EndpointStatus;
  if (starts(document, "endpoint") && starts(document, "health")) return EtcdctlCommand::EndpointHealth;
  if (starts(document["alarms"], "memberID") || starts(document["alarms"], "alarm") ||
      (hasHeader && document.entries().size() == 1)) {
    return EtcdctlCommand::AlarmList;
  }
  return std::nullopt;
}

Value etcdctlItems(const Value& document, EtcdctlCommand command) {
  const Value list = command == EtcdctlCommand::MemberList  ? document["members"]
                     : command == EtcdctlCommand::AlarmList ? document["alarms"]
                                                            : document;
  const bool hasNoAlarms = command == EtcdctlCommand::AlarmList && document.is(Kind::Map) &&
                           std::ranges::all_of(document.entries(), [](const Entry& entry) {
                             return entry.first.str() == "header";
                           });
  if (!list.is(Kind::List) && !hasNoAlarms) {
    const bool isError =
        document["error"].isString() || document["Error"].isString() || document["level"].isString();
    throw SyntaxError{document.span(), isError ? "this is an error message in place of etcdctl's output"
                                               : "this is not etcdctl's JSON output"};
  }
  Values items;
  for (const Value& item : list.items()) {
    if (!isWellFormed(item, command))
      throw SyntaxError{item.span(), "this entry lacks a field that etcdctl always prints"};
    items.push_back(withExactIds(item, baseOfIdsIn(document)));
  }
  return Value::list(std::move(items)).at(list.span());
}

std::string describeOutput(EtcdctlCommand command, std::string_view form) {
  constexpr std::array<std::string_view, 4> kNames = {"member list", "endpoint status", "endpoint health",
                                                      "alarm list"};
  return fmt::format("etcdctl {}, {}", kNames.at(static_cast<size_t>(command)), form);
}

}  // namespace etcdlint
