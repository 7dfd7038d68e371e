#include "evidence/stored_file.h"

#include "base/workers.h"
#include "read/document/decode.h"
#include "read/document/documents.h"

namespace etcdlint {

std::optional<std::string> StoredFile::readBytes(Problems& problems) const {
  try {
    return load();
  } catch (const ReadError& error) {
    problems.push_back(problemOf(name, error));
    return std::nullopt;
  }
}

StoredFile::Parsed StoredFile::parse() const {
  Parsed parsed;
  if (auto bytes = readBytes(parsed.problems))
    parsed.documents = readDocuments(decodeText(name, std::move(*bytes)), parsed.problems);
  return parsed;
}

void StoredFile::parseAhead(Workers& workers) {
  if (workers.jobs() > 1)
    ahead_ = std::make_shared<Later<Parsed>>(workers, [copy = *this] { return copy.parse(); });
}

std::optional<Values> StoredFile::readWhole(Problems& problems) const {
  Parsed parsed = ahead_ ? ahead_->take() : parse();
  problems.insert(problems.end(), parsed.problems.begin(), parsed.problems.end());
  return parsed.problems.empty() ? std::optional(std::move(parsed.documents)) : std::nullopt;
}

}  // namespace etcdlint
