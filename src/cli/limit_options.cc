#include "limit_options.h"

#include <fmt/format.h>

#include <charconv>

namespace etcdlint::cli {
namespace {

constexpr const char* kLimitGroup = "Limits";

// Digits, and for a size perhaps K, M, G or T, with or without "B" or "iB". All are powers of 1024.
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
              const std::string& help, uint64_t most = UINT64_MAX) {
  const bool isSize = name.ends_with("-size") || name.ends_with("-length");
  const auto set = [=](const std::string& text) {
    const auto amount = parseAmount(text, isSize);
    if (!amount)
      throw CLI::ValidationError(
          name, isSize ? "expected a size such as 512M or 2G" : "expected a whole number above zero");
    if (*amount > most) throw CLI::ValidationError(name, fmt::format("it can be at most {}G", most >> 30U));
    for (uint64_t* target : targets) *target = *amount;
  };
  const uint64_t usual = *targets.front();
  const std::string shown = !isSize            ? std::to_string(usual)
                            : usual >> 30U > 0 ? fmt::format("{}G", usual >> 30U)
                                               : fmt::format("{}M", usual >> 20U);
  command.add_option_function<std::string>(name, set, help + " (default " + shown + ")")
      ->type_name(isSize ? "SIZE" : "N")
      ->group(kLimitGroup);
}

}  // namespace

void addFileSizeLimit(CLI::App& command, Options& options) {
  addLimit(command, "--max-file-size", {&options.input.limits.fileBytes, &options.live.maxAnswerBytes},
           "Of a file that is read whole", Limits::kMostFileBytes);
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
      .add_option_function<std::string>("-j,--jobs", setJobs, "Threads (default one for each core, up to 8)")
      ->type_name("N")
      ->group(kLimitGroup);
  addFileSizeLimit(command, options);
  addLimit(command, "--max-line-length", {&limits.lineBytes}, "Of a log's line", Limits::kMostFileBytes);
  addLimit(command, "--max-kept-size", {&limits.keptBytes}, "Of all that is read whole from one path");
  addLimit(command, "--max-unpacked-size", {&limits.unpackedBytes}, "Of an archive's content");
  addLimit(command, "--max-entries", {&limits.entries}, "In an archive or a folder");
  addLimit(command, "--max-rule-cost", {&limits.ruleSteps}, "In steps, for each rule");
}

}  // namespace etcdlint::cli
