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

// A thread pool that works ahead of one owning thread. The owner takes the results in its own order, so its
// output does not depend on the number of threads. Only the owner may create a Later or take its result; the
// work itself may run on any thread.
namespace etcdlint {

class Workers {
 public:
  // `jobs` includes the caller's thread. 0 means one thread for each core, up to 8.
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
    bool isDone = false;  // Guarded by `mutex_`.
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

// The result of work that a pool thread may do in advance. The destructor cancels work that has not started,
// and waits for work that has. The Workers must outlive this object.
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

  // Returns the result, or throws what the work threw. Call it only once.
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
