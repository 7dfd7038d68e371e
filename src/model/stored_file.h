#pragma once

#include <optional>
#include <string>

#include "source/source.h"
#include "value/value.h"

namespace etcdlint {

// A file that is read only if something asks for it.
struct StoredFile {
  std::string name;
  Loader load;

  // Each of these two may be called once, and not both.
  std::optional<std::string> readBytes(Problems& problems) const;
  // Nothing unless the whole file parses.
  std::optional<Values> readWhole(Problems& problems) const;
};

}  // namespace etcdlint
