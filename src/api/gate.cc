#include "etcdlint/gate.h"
#include "api/gathering.h"
#include "api/masking.h"
#include "base/strings.h"
#include "engine/gate_run.h"
#include "evidence/evidence.h"

namespace etcdlint {

Report gate(const RuleSet& rules, const Input& input, const GateOptions& options) {
  const SharedState state = gatherInput(input, rules);
  return masked(runGate(rules.loaded(), state, input, options));
}

std::optional<int64_t> parseSeconds(std::string_view text) {
  constexpr int64_t kMaxDays = 100'000;
  const auto days = text.ends_with('d') ? parseInt(text.substr(0, text.size() - 1)) : std::nullopt;
  const int64_t seconds = days ? std::clamp<int64_t>(*days, 0, kMaxDays) * kSecondsPerDay
                               : parseDuration(text).value_or(0) / kNanosPerSecond;
  return seconds > 0 ? std::optional(seconds) : std::nullopt;
}

}  // namespace etcdlint
