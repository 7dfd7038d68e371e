#include "evidence/stored_file.h"

#include <utility>

#include "read/document/decode.h"
#include "read/document/documents.h"

namespace etcdlint {

StoredFile::StoredFile(std::string name, Loader load, Workers* workers) : name_(std::move(name)) {
  std::function<Parsed()> parse = [fileName = name_, loadBytes = std::move(load)] {
    Parsed parsed;
    try {
      parsed.documents = readDocuments(decodeText(fileName, loadBytes()), parsed.problems);
    } catch (const ReadError& error) {
      parsed.problems.push_back(problemOf(fileName, error));
    }
    return parsed;
  };
  if (workers != nullptr && workers->jobs() > 1)
    parse = [ahead = std::make_shared<Later<Parsed>>(*workers, std::move(parse))] { return ahead->take(); };
  parsed_ = Lazy<Parsed>(std::move(parse));
}

std::optional<Values> StoredFile::readWhole(Problems& problems) const {
  const Parsed& parsed = parsed_.get();
  problems.insert(problems.end(), parsed.problems.begin(), parsed.problems.end());
  return parsed.problems.empty() ? std::optional(parsed.documents) : std::nullopt;
}

}  // namespace etcdlint
