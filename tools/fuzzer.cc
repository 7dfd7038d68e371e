// Runs the targets of tests/fuzz under libFuzzer, for ci/fuzz. FUZZ_TARGET names the target, and its seeds
// are written to the folder FUZZ_SEEDS. Without a target, the program lists the targets.

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "fuzz/targets.h"

namespace {

const etcdlint::fuzz::Target* chosen = nullptr;

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const auto& targets = etcdlint::fuzz::targets();
  const char* name = std::getenv("FUZZ_TARGET");
  const auto found = std::ranges::find(targets, name != nullptr ? name : "", &etcdlint::fuzz::Target::name);
  if (found == targets.end()) {
    for (const auto& target : targets) fmt::print("{}\n", target.name);
    std::exit(name != nullptr ? 2 : 0);
  }
  chosen = &*found;
  if (const char* folder = std::getenv("FUZZ_SEEDS")) {
    size_t count = 0;
    for (const std::string& seed : chosen->seeds())
      std::ofstream(fmt::format("{}/seed-{}", folder, ++count)) << seed;
  }
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size) {
  chosen->run({bytes, size});
  return 0;
}
