#include "source/path.h"

#include <filesystem>

namespace etcdlint {

std::string normalPath(std::string_view path) {
  std::string normal = std::filesystem::path(path).lexically_normal().string();
  while (normal.ends_with('/')) normal.pop_back();
  return normal;
}

}  // namespace etcdlint
