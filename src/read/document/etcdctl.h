#pragma once

#include <optional>
#include <string>

#include "value/value.h"

namespace etcdlint {

enum class EtcdctlCommand : uint8_t { MemberList, EndpointStatus, EndpointHealth, AlarmList };

// The id of the evidence that is missing from output that was cut or filtered.
inline constexpr std::string_view kRestOfOutput = "rest-of-etcdctl-output";

// For people: "etcdctl member list, as JSON", where `form` is "as JSON".
std::string describeOutput(EtcdctlCommand command, std::string_view form);

// Which command printed this JSON document, judged by its shape.
std::optional<EtcdctlCommand> etcdctlCommandOf(const Value& document);

// The list of members, statuses, probes or alarms in that command's output, with every member ID as an
// exact uint and every status with its `leader`. Throws SyntaxError if the document has another shape or an
// ID has lost digits.
Value etcdctlItems(const Value& document, EtcdctlCommand command);

}  // namespace etcdlint
