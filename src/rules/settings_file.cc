#include "rules/settings_file.h"

#include <fmt/core.h>

#include "read/document/decode.h"
#include "read/document/yaml.h"
#include "source/folder.h"

namespace etcdlint {

std::optional<StrictMap> openSettingsFile(const std::string& path, std::string_view what,
                                          int64_t formatVersion, std::vector<std::string> keys,
                                          Problems& problems) {
  try {
    const TextPtr text = decodeText(path, readDiskFile(path, std::nullopt));
    const size_t problemsBefore = problems.size();
    Values documents = parseYaml(spanOf(text), YamlDialect::Rule, problems);
    if (problems.size() != problemsBefore) return std::nullopt;
    std::erase_if(documents, [](const Value& document) { return document.isNull(); });
    if (documents.size() > 1)
      throw SyntaxError{documents[1].span(), fmt::format("{} must be a single YAML document", what)};
    // The version is checked first, because a later format may have different keys.
    const Value version = documents.empty() ? Value() : documents.front()["formatVersion"];
    if (!version.is(Kind::Int) || version.asInt() != formatVersion) {
      throw SyntaxError{
          version.span() ? version.span() : spanOf(text, 0, 0),
          fmt::format("this etcdlint reads {} that says 'formatVersion: {}'", what, formatVersion)};
    }
    keys.emplace_back("formatVersion");
    return StrictMap(documents.front(), what, keys);
  } catch (const ReadError& error) {
    problems.push_back({path, 0, 0, "cannot be read: " + error.message});
  } catch (const SyntaxError& error) {
    problems.push_back(problemAt(error));
  }
  return std::nullopt;
}

}  // namespace etcdlint
