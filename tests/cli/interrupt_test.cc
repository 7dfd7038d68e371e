#include <csignal>
#include <filesystem>

#include "cli/signals.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

TEST(InterruptDeathTest, RemovesAPartialFileButNotAFinishedFile) {
  const Scratch scratch;
  const auto interrupt = [&scratch](bool isFinished) {
    std::signal(SIGINT, SIG_DFL);
    std::optional<cli::RemovedOnInterrupt> guard(std::in_place, scratch.path("draft"));
    if (isFinished) guard.reset();
    std::raise(SIGINT);
  };
  scratch.write("draft", "half");
  EXPECT_EXIT(interrupt(true), testing::KilledBySignal(SIGINT), "");
  EXPECT_TRUE(std::filesystem::exists(scratch.path("draft")));
  EXPECT_EXIT(interrupt(false), testing::KilledBySignal(SIGINT), "");
  EXPECT_FALSE(std::filesystem::exists(scratch.path("draft")));
}

}  // namespace

}  // namespace etcdlint::test
