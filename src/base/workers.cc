#include "base/workers.h"

#include <algorithm>
#include <utility>

namespace etcdlint {
namespace {

// More threads do not speed up one cluster, and with `--each` every thread holds a cluster in memory.
constexpr int kMaxDefaultJobs = 8;

}  // namespace

Workers::Workers(int jobs)
    : jobs_(jobs > 0
                ? jobs
                : std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMaxDefaultJobs)) {}

Workers::~Workers() {
  {
    const std::lock_guard lock(mutex_);
    isClosing_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

std::shared_ptr<Workers::Task> Workers::offer(std::function<void()> work) {
  auto task = std::make_shared<Task>();
  task->work = std::move(work);
  if (jobs_ == 1) return task;
  if (std::ssize(threads_) + 1 < jobs_)
    threads_.emplace_back([this] { workUntil([this] { return isClosing_; }); });
  {
    const std::lock_guard lock(mutex_);
    queue_.push_back(task);
  }
  changed_.notify_one();
  return task;
}

void Workers::runUnlessTaken(Task& task) {
  if (task.isTaken.exchange(true)) return;
  std::exchange(task.work, {})();
  {
    const std::lock_guard lock(mutex_);
    task.isDone = true;
  }
  changed_.notify_all();
}

void Workers::workUntil(const std::function<bool()>& isOver) {
  for (;;) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return isOver() || !queue_.empty(); });
    if (isOver()) return;
    const std::shared_ptr<Task> task = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    runUnlessTaken(*task);
  }
}

void Workers::finish(Task& task) {
  runUnlessTaken(task);
  workUntil([&task] { return task.isDone; });
}

void Workers::withdraw(Task& task) {
  if (!task.isTaken.exchange(true)) return;
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&task] { return task.isDone; });
}

}  // namespace etcdlint
