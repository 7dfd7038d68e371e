#pragma once

#include <string>
#include <vector>

// The fuzzer's starting inputs. They come from the built-in rules and their tests, so they grow with the
// rules. Call these functions only on the main thread.
namespace etcdlint::fuzz {

using Seeds = std::vector<std::string>;

Seeds expressionSeeds();
Seeds scriptSeeds();
// Returns each distinct small file in the tests' inputs that contains the pattern.
Seeds filesHolding(const std::string& pattern);
// Returns whole inputs, in the form that changes.h describes.
Seeds inputSeeds();

}  // namespace etcdlint::fuzz
