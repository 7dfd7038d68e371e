#include "console.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <random>

#include "signals.h"

namespace etcdlint::cli {
namespace {

Problem writeFailure(const std::string& name, int code) {
  return {name, 0, 0, "cannot be written: " + std::generic_category().message(code)};
}

bool isOutputGone = false;

// Returns 0, or an `errno` on failure. A full disk may be detected only when the file is synced or closed.
int writeAndClose(std::FILE* file, std::string_view text, bool syncs) {
  if (file == nullptr) return errno;
  const bool isWritten = std::fwrite(text.data(), 1, text.size(), file) == text.size() &&
                         std::fflush(file) == 0 && (!syncs || fsync(fileno(file)) == 0 || errno == EINVAL);
  const int error = isWritten ? 0 : errno;
  return std::fclose(file) != 0 && isWritten ? errno : error;
}

int replaceFile(const std::string& path, std::string_view text, const std::filesystem::file_status& old) {
  const std::string draft = path + "." + std::to_string(std::random_device()()) + ".partial";
  const RemovedOnInterrupt guard(draft);
  std::FILE* file = std::fopen(draft.c_str(), "wxe");
  if (file == nullptr) return errno;
  if (exists(old)) fchmod(fileno(file), static_cast<mode_t>(old.permissions()));
  int error = writeAndClose(file, text, true);
  if (error == 0 && std::rename(draft.c_str(), path.c_str()) != 0) error = errno;
  if (error != 0) std::remove(draft.c_str());
  return error;
}

}  // namespace

bool usesColor(ColorMode mode) {
  if (mode != ColorMode::Auto) return mode == ColorMode::Always;
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  return isatty(STDOUT_FILENO) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

void print(std::string_view text, Problems& problems) {
  if (isOutputGone ||
      (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0))
    return;
  isOutputGone = true;
  if (errno != EPIPE) problems.push_back(writeFailure("<stdout>", errno));
}

bool isOutputLost() { return isOutputGone; }

void writeFile(const std::string& path, std::string_view text, Problems& problems) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(path, ignored);
  // /dev/stdout and similar paths may point to a file that the shell has open, so they are not replaced.
  const bool isStream = (exists(status) && !is_regular_file(status)) || path.starts_with("/dev/std") ||
                        path.starts_with("/dev/fd/") || path.starts_with("/proc/");
  // If the path is a link, the link is kept and its target is replaced.
  const int error =
      isStream ? writeAndClose(std::fopen(path.c_str(), "ae"), text, false)
               : replaceFile(exists(status) ? std::filesystem::canonical(path, ignored).string() : path, text,
                             status);
  if (error != 0) problems.push_back(writeFailure(path, error));
}

int finish(const Problems& problems) {
  for (const Problem& problem : problems)
    std::fputs(("etcdlint: " + describe(problem) + "\n").c_str(), stderr);
  return problems.empty() ? 0 : kCouldNotCheck;
}

}  // namespace etcdlint::cli
