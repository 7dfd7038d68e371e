#include "console.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace etcdlint::cli {
namespace {

Problem writeFailure(const std::string& name, int code) {
  return {name, 0, 0, "cannot be written: " + std::generic_category().message(code)};
}

bool writeAll(const std::string& path, std::string_view text) {
  std::ofstream stream(path, std::ios::binary);
  stream << text;
  stream.close();
  return !stream.fail();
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
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    problems.push_back(writeFailure("<stdout>", errno));
  }
}

void writeFile(const std::string& path, std::string_view text, Problems& problems) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::symlink_status(path, ignored);
  // A device, a pipe or a link is written through, not replaced.
  const bool isReplaced = !exists(status) || is_regular_file(status);
  const std::string draft = isReplaced ? path + "." + std::to_string(getpid()) + ".partial" : path;
  if (writeAll(draft, text) && (!isReplaced || std::rename(draft.c_str(), path.c_str()) == 0)) return;
  problems.push_back(writeFailure(path, errno));
  if (isReplaced) std::filesystem::remove(draft, ignored);
}

int finish(const Problems& problems) {
  for (const Problem& problem : problems)
    std::fputs(("etcdlint: " + describe(problem) + "\n").c_str(), stderr);
  return problems.empty() ? 0 : kCouldNotCheck;
}

}  // namespace etcdlint::cli
