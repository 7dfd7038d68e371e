#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

#include "etcdlint/check.h"

// Shows a progress line on standard error, if that is a terminal and the work takes more than a second. A
// background thread draws the line. One thread owns the Progress object, but any thread may report a file
// through the Input that it returns.
namespace etcdlint::cli {

class Progress {
 public:
  explicit Progress(const Input& input);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  // Erases the line.
  ~Progress();

  // Returns the input, with a callback that reports each file to this object. The result must not outlive
  // this object; a temporary Progress lives until the end of the full expression.
  Input input();

  // Erases the line, and keeps it hidden while the returned lock is held.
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
