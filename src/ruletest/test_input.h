#pragma once

#include <string_view>

#include "rules/rule_test.h"
#include "source/source.h"
#include "source/walk.h"

namespace etcdlint {

// The files of a fixture that is compiled in; none if there is no such fixture.
MemoryFiles builtInFixture(std::string_view name);

// The test's fixture and files, edited. Throws SyntaxError, also for an edit that changes nothing.
MemoryFiles inputOf(const RuleTest& test);

}  // namespace etcdlint
