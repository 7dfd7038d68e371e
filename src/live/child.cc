#include "live/child.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <re2/re2.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <future>
#include <system_error>
#include <utility>

#include "base/strings.h"
#include "source/allowance.h"

namespace etcdlint {
namespace {

constexpr size_t kMaxChildren = 8;
constexpr int kPollMillis = 20;

class Pipe {
 public:
  Pipe() {
    if (pipe2(ends_.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    closeEnd(0);
    closeEnd(1);
  }

  int readEnd() const { return ends_[0]; }
  int writeEnd() const { return ends_[1]; }
  void closeEnd(size_t end) {
    if (ends_.at(end) >= 0) close(std::exchange(ends_.at(end), -1));
  }

  void readSome() {
    std::array<char, 65536> buffer{};
    const ssize_t size = read(readEnd(), buffer.data(), buffer.size());
    if (size > 0) bytes.append(buffer.data(), static_cast<size_t>(size));
    if (size == 0 || (size < 0 && errno != EINTR)) closeEnd(0);
  }

  std::string bytes;

 private:
  std::array<int, 2> ends_{};
};

std::vector<char*> pointersTo(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

// Starts the command. Returns 0, or an `errno` on failure.
int spawn(const Command& command, const Pipe& output, const Pipe& errors, pid_t& child) {
  std::vector<std::string> arguments = command.arguments;
  std::vector<std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (!command.variables.contains(std::string(split(*entry, '=').front()))) variables.emplace_back(*entry);
  }
  for (const auto& [name, value] : command.variables) variables.push_back(name + "=" + value);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, output.writeEnd(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors.writeEnd(), STDERR_FILENO);
  const int error = posix_spawnp(&child, arguments.front().c_str(), &actions, nullptr,
                                 pointersTo(arguments).data(), pointersTo(variables).data());
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

// Returns the line of standard error that says what went wrong. Clients print retries and warnings around it.
std::string failureLineIn(std::string_view errors, int status) {
  constexpr size_t kMaxBytes = 400;
  static const RE2 errorLine("(?:[Ee]rror|Unable to|The connection|Failed to get).*");
  static const RE2 ignoredLine("command terminated with.*|");
  std::string_view chosen;
  for (const std::string_view untrimmed : split(errors, '\n')) {
    const std::string_view line = trim(untrimmed);
    if (!RE2::FullMatch(chosen, errorLine) && !RE2::FullMatch(line, ignoredLine)) chosen = line;
  }
  if (!chosen.empty()) return std::string(chosen.substr(0, kMaxBytes));
  return WIFEXITED(status) ? fmt::format("exit code {}", WEXITSTATUS(status))
                           : fmt::format("signal {}", WTERMSIG(status));
}

ChildResult runCommand(const Command& command, int64_t limitSeconds, uint64_t limitBytes) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(limitSeconds);
  std::array<Pipe, 2> pipes;
  auto& [output, errors] = pipes;
  pid_t child = 0;
  if (const int error = spawn(command, output, errors, child); error != 0)
    return {"", command.arguments.front() + " cannot be started: " + std::generic_category().message(error)};
  for (Pipe& pipe : pipes) pipe.closeEnd(1);
  int status = 0;
  // A process that the child leaves behind may hold the pipes open, so this does not wait for end of file.
  for (bool hasEnded = false;;) {
    const bool isTooLong = output.bytes.size() + errors.bytes.size() > limitBytes;
    if (isTooLong || std::chrono::steady_clock::now() >= deadline) {
      if (!hasEnded && kill(child, SIGKILL) == 0) waitpid(child, &status, 0);
      return {"", isTooLong ? "the answer is larger than " + sizeLimitText(limitBytes, "--max-file-size")
                            : fmt::format("no answer within {} s (--timeout)", limitSeconds)};
    }
    std::array<pollfd, 2> waits = {{{output.readEnd(), POLLIN, 0}, {errors.readEnd(), POLLIN, 0}}};
    const int ready = poll(waits.data(), waits.size(), hasEnded ? 0 : kPollMillis);
    if (ready == 0 && hasEnded) break;
    for (size_t i = 0; i < pipes.size(); ++i) {
      if (waits.at(i).revents != 0) pipes.at(i).readSome();
    }
    hasEnded = hasEnded || waitpid(child, &status, WNOHANG) != 0;
  }
  return {std::move(output.bytes),
          status == 0 ? std::nullopt : std::optional(failureLineIn(errors.bytes, status))};
}

}  // namespace

std::vector<ChildResult> runCommands(const std::vector<Command>& commands, int64_t limitSeconds,
                                     uint64_t limitBytes) {
  std::vector<ChildResult> results(commands.size());
  std::atomic<size_t> next = 0;
  std::vector<std::future<void>> workers(std::min(commands.size(), kMaxChildren));
  for (std::future<void>& worker : workers) {
    worker = std::async(std::launch::async, [&] {
      for (size_t i = next++; i < commands.size(); i = next++)
        results[i] = runCommand(commands[i], limitSeconds, limitBytes);
    });
  }
  for (std::future<void>& worker : workers) worker.get();
  return results;
}

bool isOnPath(const std::string& program) {
  const char* path = std::getenv("PATH");
  return path != nullptr && std::ranges::any_of(split(path, ':'), [&program](std::string_view folder) {
           return access((std::string(folder) + "/" + program).c_str(), X_OK) == 0;
         });
}

}  // namespace etcdlint
