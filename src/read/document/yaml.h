#pragma once

#include "value/value.h"

// The YAML parser, which gives each value its source location. Any thread may call it, with its own
// `problems`.
namespace etcdlint {

// The most values that aliases may add to one file. A long string counts as several.
inline constexpr size_t kMaxAliasedValues = 1'000'000;
inline constexpr size_t kBytesPerAliasedValue = 32;

enum class YamlDialect : uint8_t {
  Kubernetes,  // Keys are converted to strings as Kubernetes does. The last duplicate key wins.
  // Keys stay as written, and only `true` and `false` are bools. A tag or a duplicate key is an error,
  // because in a rule it is always a mistake.
  Rule,
};

// Returns every document that parses. After an error, parsing continues at the next `---`.
Values parseYaml(const Span& source, YamlDialect dialect, Problems& problems);

}  // namespace etcdlint
