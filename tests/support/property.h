#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>

// Runs a property test on generated inputs. It shares no state between calls, so any thread may use it.
namespace etcdlint::test {

// The seed is fixed, so that a failure can be reproduced.
template <typename Property>
void expectProperty(int runs, Property property) {
  rc::detail::TestParams params;
  params.seed = 20250602;
  params.maxSuccess = runs;
  rc::detail::TestListenerAdapter quiet;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), params, quiet);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

inline size_t below(size_t limit) { return *rc::gen::resize(100, rc::gen::inRange<size_t>(0, limit)); }

}  // namespace etcdlint::test
