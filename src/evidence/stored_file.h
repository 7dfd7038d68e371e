#pragma once

#include <optional>
#include <string>

#include "source/source.h"
#include "value/value.h"

namespace etcdlint {

class Workers;
template <typename T>
class Later;

// A file that is read only if something asks for it. Ask at most once.
class StoredFile {
 public:
  StoredFile() = default;
  StoredFile(std::string fileName, Loader loader) : name(std::move(fileName)), load(std::move(loader)) {}

  // Lets another thread parse it for `readWhole`. Its problems count only if that is called.
  void parseAhead(Workers& workers);

  std::optional<std::string> readBytes(Problems& problems) const;
  // Nothing unless the whole file parses.
  std::optional<Values> readWhole(Problems& problems) const;

  std::string name;
  Loader load;

 private:
  struct Parsed {
    Values documents;
    Problems problems;
  };

  Parsed parse() const;

  std::shared_ptr<Later<Parsed>> ahead_;
};

}  // namespace etcdlint
