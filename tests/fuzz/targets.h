#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// The table of fuzz targets, which the fuzzer and the replay test share. Run the targets on one thread.
namespace etcdlint::fuzz {

struct Target {
  std::string_view name;
  // Throws std::logic_error if the result breaks an invariant, such as that every location is inside the
  // input.
  std::function<void(std::string_view bytes)> run;
  // Returns valid inputs to start from.
  std::function<std::vector<std::string>()> seeds;
};

const std::vector<Target>& targets();

void require(bool promise, const std::string& what);

}  // namespace etcdlint::fuzz
