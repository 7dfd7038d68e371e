#include "limit_options.h"

#include <fmt/format.h>

#include <charconv>

namespace etcdlint::cli {
namespace {

constexpr const char* kLimitGroup = "Limits";

// Parses a positive number. A size may end in K, M, G or T, optionally followed by "B" or "iB". All units are
// powers of 1024.
std::optional<uint64_t> parseAmount(std::string_view text, bool isSize) {
  uint64_t amount = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), amount);
  const std::string unit = CLI::detail::to_lower(std::string(end, text.end()));
  if (error != std::errc() || amount == 0) return std::nullopt;
  if (unit.empty()) return amount;
  const size_t power = std::string_view("kmgt").find(unit.front());
  const std::string ending = unit.substr(1);
  if (!isSize || power == std::string_view::npos ||
      !(ending.empty() || ending == "b" || ending == "i" || ending == "ib"))
    return std::nullopt;
  const size_t shift = 10 * (power + 1);
  return amount <= UINT64_MAX >> shift ? std::optional(amount << shift) : std::nullopt;
}

void addLimit(CLI::App& command, const std::string& name, const std::vector<uint64_t*>& targets,
              const std::string& help, uint64_t maximum = UINT64_MAX) {
  const bool isSize = name.ends_with("-size") || name.ends_with("-length");
  const auto set = [=](const std::string& text) {
    const auto amount = parseAmount(text, isSize);
    if (!amount)
      throw CLI::ValidationError(
          name, isSize ? "expected a size such as 512M or 2G" : "expected a whole number above zero");
    if (*amount > maximum)
      throw CLI::ValidationError(name, fmt::format("it can be at most {}G", maximum >> 30U));
    for (uint64_t* target : targets) *target = *amount;
  };
  const uint64_t defaultAmount = *targets.front();
  const std::string defaultText = !isSize                    ? std::to_string(defaultAmount)
                                  : defaultAmount >> 30U > 0 ? fmt::format("{}G", defaultAmount >> 30U)
                                                             : fmt::format("{}M", defaultAmount >> 20U);
  command.add_option_function<std::string>(name, set, help + " (default " + defaultText + ")")
      ->type_name(isSize ? "SIZE" : "N")
      ->group(kLimitGroup);
}

}  // namespace

void addFileSizeLimit(CLI::App& command, Options& options) {
  addLimit(command, "--max-file-size", {&options.input.limits.fileBytes, &options.live.maxAnswerBytes},
           "Largest file to read into memory", Limits::kMostFileBytes);
}

void addLimits(CLI::App& command, Options& options) {
  Limits& limits = options.input.limits;
  const auto setJobs = [&options](const std::string& text) {
    constexpr uint64_t kMaxJobs = 256;
    const uint64_t jobs = parseAmount(text, false).value_or(0);
    if (jobs == 0 || jobs > kMaxJobs)
      throw CLI::ValidationError("--jobs", fmt::format("expected a number from 1 to {}", kMaxJobs));
    options.input.jobs = static_cast<int>(jobs);
  };
  command
      .add_option_function<std::string>("-j,--jobs", setJobs,
                                        "Number of threads (default one for each core, up to 8)")
      ->type_name("N")
      ->group(kLimitGroup);
  addFileSizeLimit(command, options);
  addLimit(command, "--max-line-length", {&limits.lineBytes}, "Longest line in a log",
           Limits::kMostFileBytes);
  addLimit(command, "--max-kept-size", {&limits.keptBytes}, "Most data to keep in memory for one path");
  addLimit(command, "--max-unpacked-size", {&limits.unpackedBytes}, "Largest unpacked size of an archive");
  addLimit(command, "--max-entries", {&limits.entries}, "Most entries in an archive or a folder");
  addLimit(command, "--max-rule-cost", {&limits.ruleSteps}, "Most evaluation steps for one rule");
}

}  // namespace etcdlint::cli
