#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// The releases of etcd that the tests run. Debian has the first, and ci/build-etcd builds the others.
namespace etcdlint::test {

inline constexpr std::array<std::string_view, 4> kEtcdReleases = {"3.4", "3.5", "3.6", "3.7"};

// Returns the folder that holds the release's programs, or nothing if it has not been built.
inline std::optional<std::string> folderOfEtcd(std::string_view release) {
  const std::string folder =
      release == kEtcdReleases.front() ? "/usr/bin" : ETCDLINT_ROOT "/.cache/etcd/" + std::string(release);
  return std::filesystem::exists(folder + "/etcd") ? std::optional(folder) : std::nullopt;
}

}  // namespace etcdlint::test
