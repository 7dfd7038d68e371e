#include "model/stored_file.h"

#include "read/decode.h"
#include "read/documents.h"

namespace etcdlint {

std::optional<std::string> StoredFile::readBytes(Problems& problems) const {
  try {
    return load();
  } catch (const ReadError& error) {
    problems.push_back({name, 0, 0, "cannot be read: " + error.message});
    return std::nullopt;
  }
}

std::optional<Values> StoredFile::readWhole(Problems& problems) const {
  auto bytes = readBytes(problems);
  if (!bytes) return std::nullopt;
  const size_t problemsBefore = problems.size();
  Values documents = readDocuments(decodeText(name, std::move(*bytes)), problems);
  return problems.size() == problemsBefore ? std::optional(std::move(documents)) : std::nullopt;
}

}  // namespace etcdlint
