#pragma once

#include <optional>
#include <string>

#include "base/lazy.h"
#include "base/workers.h"
#include "source/source.h"
#include "value/value.h"

// A YAML or JSON file that is parsed only when something needs it, and then only once. Copies share the
// result, and any thread may read it.
namespace etcdlint {

class StoredFile {
 public:
  // With `workers`, another thread may parse the file ahead of time. They must outlive this object.
  StoredFile(std::string name, Loader load, Workers* workers = nullptr);

  const std::string& name() const { return name_; }

  // Returns the file's documents, or nothing if any part of it does not parse. Each call adds its problems.
  std::optional<Values> readWhole(Problems& problems) const;

 private:
  struct Parsed {
    Values documents;
    Problems problems;
  };

  std::string name_;
  Lazy<Parsed> parsed_;
};

}  // namespace etcdlint
