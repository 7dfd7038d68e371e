#pragma once

#include <optional>
#include <string>

#include "value/value.h"

// Recognises and validates etcdctl's JSON output. These are pure functions, so any thread may call them.
namespace etcdlint {

enum class EtcdctlCommand : uint8_t { MemberList, EndpointStatus, EndpointHealth, AlarmList };

// The id of the evidence that is missing from output that was cut or filtered.
inline constexpr std::string_view kRestOfOutput = "rest-of-etcdctl-output";

// Returns a description such as "etcdctl member list, as JSON", where `form` is "as JSON".
std::string describeOutput(EtcdctlCommand command, std::string_view form);

// Returns the command whose output has the shape of this JSON document, or nothing if there is none.
std::optional<EtcdctlCommand> etcdctlCommandOf(const Value& document);

// Returns the members, statuses, health probes or alarms in that command's output. Every ID is an exact uint,
// and every status has a `leader`. Throws SyntaxError if the document has another shape or an ID has lost
// digits.
Value etcdctlItems(const Value& document, EtcdctlCommand command);

}  // namespace etcdlint
