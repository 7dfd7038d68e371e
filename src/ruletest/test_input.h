#pragma once

#include <string_view>

#include "rules/rule_test.h"
#include "source/source.h"
#include "source/walk.h"

// Builds the in-memory input of a rule's test. These functions share no state, so any thread may call them.
namespace etcdlint {

// Returns the files of a built-in fixture, or none if there is no such fixture.
MemoryFiles builtInFixture(std::string_view name);

// Returns the test's fixture and files, with its edits applied. Throws SyntaxError if the test is invalid,
// which includes an edit that changes nothing.
MemoryFiles inputOf(const RuleTest& test);

}  // namespace etcdlint
