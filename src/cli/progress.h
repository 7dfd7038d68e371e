#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

#include "etcdlint/check.h"

namespace etcdlint::cli {

// While it lives, and once a second has passed, one line on standard error says what is being read. It
// does nothing unless standard error is a terminal.
class Progress {
 public:
  explicit Progress(const Input& input);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  // Erases the line.
  ~Progress();

  // The input, set to report here. It must not outlive this object; a temporary one lasts for the call.
  Input input();

  // Erases the line, and keeps it away while the result lives.
  std::unique_lock<std::mutex> pause();

 private:
  void erase();
  void run();

  Input input_;
  std::mutex mutex_;
  std::condition_variable done_;
  bool isDone_ = false;
  std::string file_;
  size_t shownWidth_ = 0;
  std::thread thread_;
};

}  // namespace etcdlint::cli
