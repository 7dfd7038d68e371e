#pragma once

#include <string>
#include <vector>

namespace etcdlint::fuzz {

// Seeds come from the built-in rules and their tests, so they grow with the rules.
using Seeds = std::vector<std::string>;

Seeds expressionSeeds();
Seeds scriptSeeds();
// Each distinct small file of the tests' inputs in which the pattern is found.
Seeds filesHolding(const std::string& pattern);
// In the form of changes.h.
Seeds inputSeeds();

}  // namespace etcdlint::fuzz
