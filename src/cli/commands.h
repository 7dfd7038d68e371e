#pragma once

#include <optional>
#include <string>
#include <vector>

#include "etcdlint/check.h"
#include "etcdlint/show.h"

// Each command returns the exit code.
namespace etcdlint::cli {

inline constexpr int kCouldNotCheck = 2;
inline constexpr const char* kUsualConfig = ".etcdlint.yaml";

enum class ColorMode : uint8_t { Auto, Always, Never };

struct Output {
  Format format = Format::Text;
  std::string file;
};

struct Options {
  RuleOptions rules;
  Input input;
  Format format = Format::Text;
  std::vector<Output> outputs;
  std::optional<Severity> failOn = Severity::Error;
  std::string newBaseline;
  bool usesConfig = true;
  bool isEach = false;
  View view = View::Members;
  ColorMode color = ColorMode::Auto;
  std::string topic;  // The rule to explain, the expression to evaluate, or the reference to print.
};

int runCheck(const Options& options);
int runShow(const Options& options);
int runRules(const Options& options);
int runExplain(const Options& options);
int runEval(const Options& options);
int runTest(const Options& options);
int runReference(const Options& options);

}  // namespace etcdlint::cli
