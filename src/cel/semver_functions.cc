#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "base/strings.h"
#include "cel/comparable.h"

namespace etcdlint::cel {
namespace {

struct Version {
  std::array<int64_t, 3> numbers{};
  std::string prerelease;

  // Build metadata is left out, because it does not affect equality or order.
  std::string text() const {
    return fmt::format("{}.{}.{}{}{}", numbers[0], numbers[1], numbers[2], prerelease.empty() ? "" : "-",
                       prerelease);
  }
};

// A lenient parse allows a leading "v", leading zeros, and a missing minor or patch.
std::optional<Version> parseVersion(const std::string& text, bool isLenient) {
  static const RE2 pattern(
      R"(v?(\d{1,18})(?:\.(\d{1,18}))?(?:\.(\d{1,18}))?(?:-([[:alnum:]-]+(?:\.[[:alnum:]-]+)*))?(?:\+[[:alnum:].-]+)?)");
  Version version;
  std::string minor;
  std::string patch;
  if (!RE2::FullMatch(text, pattern, version.numbers.data(), &minor, &patch, &version.prerelease)) {
    return std::nullopt;
  }
  version.numbers[1] = parseInt(minor).value_or(0);
  version.numbers[2] = parseInt(patch).value_or(0);
  if (!isLenient && version.text() != text.substr(0, text.find('+'))) return std::nullopt;
  return version;
}

std::optional<Version> parseArgument(const Arguments& a) {
  return parseVersion(a[0].str(), a.size() > 1 && a[1].isTrue());
}

Version versionOf(const Value& value) { return parseVersion(value.str(), false).value_or(Version()); }

std::strong_ordering compareIdentifiers(std::string_view a, std::string_view b) {
  const auto aNumber = parseUint(a);
  const auto bNumber = parseUint(b);
  if (aNumber && bNumber) return *aNumber <=> *bNumber;
  if (aNumber || bNumber) return aNumber ? std::strong_ordering::less : std::strong_ordering::greater;
  return a <=> b;
}

std::strong_ordering compareVersions(const Value& left, const Value& right) {
  const Version a = versionOf(left);
  const Version b = versionOf(right);
  if (a.numbers != b.numbers) return a.numbers <=> b.numbers;
  // A release comes after its prereleases.
  if (a.prerelease.empty() || b.prerelease.empty()) return b.prerelease.size() <=> a.prerelease.size();
  const auto aParts = split(a.prerelease, '.');
  const auto bParts = split(b.prerelease, '.');
  return std::lexicographical_compare_three_way(aParts.begin(), aParts.end(), bParts.begin(), bParts.end(),
                                                compareIdentifiers);
}

}  // namespace

void addSemverFunctions(Library& library) {
  for (const std::string parameters : {"(string)", "(string, bool)"}) {
    library.add("isSemver" + parameters + " -> bool",
                [](const Arguments& a) { return Value::boolean(parseArgument(a).has_value()); });
    library.add("semver" + parameters + " -> Semver", [](const Arguments& a) {
      const auto version = parseArgument(a);
      if (!version) return Value::error(fmt::format("'{}' is not a semantic version", a[0].str()));
      return Value::opaque("kubernetes.Semver", version->text()).at(a[0].span());
    });
  }
  size_t index = 0;
  for (const std::string name : {"major", "minor", "patch"}) {
    library.add("<Semver>." + name + "() -> int",
                [index](const Arguments& a) { return Value::integer(versionOf(a[0]).numbers.at(index)); });
    ++index;
  }
  addComparisons(library, "Semver", compareVersions);
}

}  // namespace etcdlint::cel
