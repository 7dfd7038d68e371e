#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace etcdlint {

// Threads that do work ahead of the one thread that wants its results. That thread takes them in its own
// order, so the number of threads never shows in what it does with them.
class Workers {
 public:
  // `jobs` counts the caller's thread; 0 is one for each core.
  explicit Workers(int jobs = 1);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  int jobs() const { return jobs_; }

 private:
  template <typename T>
  friend class Later;

  struct Task {
    std::function<void()> work;
    std::atomic<bool> isTaken = false;
    bool isDone = false;  // Under the mutex.
  };

  std::shared_ptr<Task> offer(std::function<void()> work);
  void finish(Task& task);
  void withdraw(Task& task);
  void runUnlessTaken(Task& task);
  // Runs queued tasks until the condition holds.
  void workUntil(const std::function<bool()>& isOver);

  int jobs_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::shared_ptr<Task>> queue_;
  bool isClosing_ = false;
  std::vector<std::thread> threads_;
};

// The result of work that another thread may do first. Work that has not begun is dropped with this object,
// and work that has is waited for. The workers must outlive it.
template <typename T>
class Later {
 public:
  Later(Workers& workers, std::function<T()> work)
      : workers_(workers), task_(workers.offer([this, own = std::move(work)] {
          try {
            result_.emplace(own());
          } catch (...) {
            failure_ = std::current_exception();
          }
        })) {}
  Later(const Later&) = delete;
  Later& operator=(const Later&) = delete;
  ~Later() { workers_.withdraw(*task_); }

  // Call it once. It throws what the work threw.
  T take() {
    workers_.finish(*task_);
    if (failure_) std::rethrow_exception(failure_);
    return std::move(*result_);
  }

 private:
  std::optional<T> result_;
  std::exception_ptr failure_;
  Workers& workers_;
  std::shared_ptr<Workers::Task> task_;
};

}  // namespace etcdlint
