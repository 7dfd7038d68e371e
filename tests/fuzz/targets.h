#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace etcdlint::fuzz {

struct Target {
  std::string_view name;
  // Throws std::logic_error if the result breaks a promise, such as that every place lies inside the input.
  std::function<void(std::string_view bytes)> run;
  // Sound inputs to start from.
  std::function<std::vector<std::string>()> seeds;
};

const std::vector<Target>& targets();

void require(bool promise, const std::string& what);

}  // namespace etcdlint::fuzz
