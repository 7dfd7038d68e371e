#include "progress.h"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <utility>

namespace etcdlint::cli {
namespace {

using namespace std::chrono_literals;

// Shortens the line to the terminal's width, because a wrapped line cannot be overwritten. Only ASCII is
// printed, so each byte is one column.
std::string fitted(const std::string& start, std::string file) {
  winsize size{};
  const size_t width =
      ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col - 1U : 79;
  std::ranges::replace_if(file, [](char c) { return c < ' ' || c > '~'; }, '?');
  const size_t room = width - std::min(width, start.size());
  return start.substr(0, width) + file.substr(file.size() - std::min(room, file.size()));
}

}  // namespace

Progress::Progress(const Input& input) : input_(input) {
  // The line would overwrite what someone is pasting.
  const bool isTyped =
      isatty(STDIN_FILENO) != 0 && std::ranges::any_of(input.paths, [](const std::string& path) {
        return path == "-" || path.ends_with("=-");
      });
  if (isatty(STDERR_FILENO) != 0 && !isTyped) thread_ = std::thread(&Progress::run, this);
}

Progress::~Progress() {
  if (!thread_.joinable()) return;
  {
    const std::lock_guard lock(mutex_);
    isDone_ = true;
  }
  done_.notify_one();
  thread_.join();
}

Input Progress::input() {
  Input input = input_;
  if (!thread_.joinable()) return input;
  input.onFile = [this](const std::string& name) {
    const std::lock_guard lock(mutex_);
    file_ = name;
  };
  return input;
}

void Progress::run() {
  const auto start = std::chrono::steady_clock::now();
  std::unique_lock lock(mutex_);
  for (auto wait = 1000ms; !done_.wait_for(lock, wait, [this] { return isDone_; }); wait = 200ms) {
    const auto seconds = (std::chrono::steady_clock::now() - start) / 1s;
    const std::string line =
        fitted(fmt::format("etcdlint: {} s, ", seconds), file_.empty() ? "waiting for input" : file_);
    shownWidth_ = std::max(shownWidth_, line.size());
    std::fputs(fmt::format("\r{:{}}", line, shownWidth_).c_str(), stderr);
  }
  erase();
}

void Progress::erase() {
  if (shownWidth_ > 0)
    std::fputs(fmt::format("\r{:{}}\r", "", std::exchange(shownWidth_, 0)).c_str(), stderr);
}

std::unique_lock<std::mutex> Progress::pause() {
  std::unique_lock lock(mutex_);
  erase();
  return lock;
}

}  // namespace etcdlint::cli
