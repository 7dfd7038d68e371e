#include <future>
#include <stdexcept>

#include "base/lazy.h"
#include "base/workers.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

TEST(Workers, ReturnEachResultOrExceptionToTheCaller) {
  for (const int jobs : {1, 2, 5}) {
    Workers workers(jobs);
    std::atomic<int> made = 0;
    const Lazy<int> shared([&made] { return ++made; });
    std::deque<Later<int>> results;
    for (int i = 0; i < 200; ++i)
      results.emplace_back(workers,
                           [i, &shared] { return i == 7 ? throw std::range_error("") : i * shared.get(); });
    for (int i = 199; i > 7; --i) EXPECT_EQ(results[i].take(), i);
    EXPECT_THROW(results[7].take(), std::range_error);
  }
}

TEST(Workers, RunInParallelAndCancelWorkThatHasNotStarted) {
  Workers workers(2);
  std::promise<void> begun;
  std::promise<void> mayEnd;
  bool hasEnded = false;
  bool hasRunOther = false;
  {
    const Later<bool> first(workers, [&] {
      begun.set_value();
      mayEnd.get_future().wait();
      return hasEnded = true;
    });
    begun.get_future().wait();
    {
      const Later<bool> other(workers, [&] { return hasRunOther = true; });
    }
    mayEnd.set_value();
  }
  EXPECT_TRUE(hasEnded);
  EXPECT_FALSE(hasRunOther);
}

}  // namespace

}  // namespace etcdlint::test
