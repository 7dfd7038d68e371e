#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "etcdlint/admit.h"
#include "etcdlint/check.h"
#include "etcdlint/gate.h"
#include "etcdlint/live.h"
#include "etcdlint/show.h"
#include "outline.h"

// The parsed command line, and one function for each command. Each function returns the exit code. Call them
// only on the main thread.
namespace etcdlint::cli {

inline constexpr int kCouldNotCheck = 2;
inline constexpr const char* kDefaultConfig = ".etcdlint.yaml";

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
  GateOptions gate;
  std::vector<Step> steps;
  LiveOptions live;
  bool isLive = false;
  std::optional<int64_t> maxAge;
  std::string newBaseline;
  bool usesConfig = true;
  bool isEach = false;
  View view = View::Members;
  ColorMode color = ColorMode::Auto;
  std::string topic;  // The rule to explain, the expression to evaluate, the reference to print, the
                      // shell to write completions for, or the archive to write.
  std::function<Outline()> outline;
};

// Returns the commit that the program was built from, or "unknown". The build generates this function.
const char* commit();

int runCheck(const Options& options);
int runGate(const Options& options);
int runAdmit(const Options& options);
int runCollect(const Options& options);
int runShow(const Options& options);
int runRules(const Options& options);
int runExplain(const Options& options);
int runEval(const Options& options);
int runTest(const Options& options);
int runCompletion(const Options& options);
int runReference(const Options& options);

}  // namespace etcdlint::cli
