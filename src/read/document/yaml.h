#pragma once

#include "value/value.h"

namespace etcdlint {

// The most values that aliases may add to one file. A long string counts as several.
inline constexpr size_t kMaxAliasedValues = 1'000'000;
inline constexpr size_t kBytesPerAliasedValue = 32;

enum class YamlDialect : uint8_t {
  Kubernetes,  // Keys become the strings that Kubernetes makes of them; of two equal keys the last wins.
  // Keys stay as written, and only `true` and `false` are bools. A tag or a repeated key is an error,
  // since it is always a slip.
  Rule,
};

// Every document that parses. After an error, reading goes on at the next `---`.
Values parseYaml(const Span& source, YamlDialect dialect, Problems& problems);

}  // namespace etcdlint
