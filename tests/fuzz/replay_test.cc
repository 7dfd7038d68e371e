#include <gtest/gtest.h>

#include <filesystem>

#include "fuzz/targets.h"
#include "support/support.h"

namespace etcdlint::fuzz {
namespace {

TEST(Fuzzing, SeedsAndPastFailuresPassEveryTarget) {
  constexpr size_t kMaxSeeds = 12;
  for (const Target& target : targets()) {
    const std::vector<std::string> seeds = target.seeds();
    ASSERT_FALSE(seeds.empty()) << target.name;
    for (size_t i = 0; i < seeds.size(); i += 1 + seeds.size() / kMaxSeeds)
      EXPECT_NO_THROW(target.run(seeds[i])) << seeds[i];
    std::error_code absent;
    for (const auto& file : std::filesystem::directory_iterator(
             ETCDLINT_ROOT "/tests/fuzz/found/" + std::string(target.name), absent))
      EXPECT_NO_THROW(target.run(test::readFile(file.path()))) << file.path();
  }
}

}  // namespace

}  // namespace etcdlint::fuzz
