#include "read/document/documents.h"

#include <re2/re2.h>

#include "base/strings.h"
#include "read/document/json.h"
#include "read/document/prompt.h"
#include "read/document/yaml.h"

namespace etcdlint {
namespace {

bool isTerminalNoise(std::string_view line) {
  static const RE2 noise(
      R"(\s*|#.*|Default(?:ed|ing) container .*|Warning: .*|[IWE]\d{4} \d\d:\d\d:\d\d\..*)");
  return RE2::FullMatch(line, noise) || (!isSpace(line.front()) && (isFence(line) || readPrompt(line)));
}

Span withoutTerminalNoise(const TextPtr& text) {
  const std::string_view bytes = text->bytes();
  size_t begin = 0;
  while (begin < bytes.size()) {
    const size_t end = std::min(bytes.find('\n', begin), bytes.size());
    if (!isTerminalNoise(bytes.substr(begin, end - begin))) break;
    begin = end + 1;
  }
  // Trailing blank lines may belong to a block scalar, so they are kept unless terminal noise follows them.
  size_t kept = bytes.size();
  for (size_t end = bytes.size(); end > begin;) {
    const size_t newline = bytes.rfind('\n', end - 1);
    if (newline == std::string_view::npos) break;
    const std::string_view line = bytes.substr(newline + 1, end - newline - 1);
    if (!isTerminalNoise(line)) break;
    if (!trim(line).empty()) kept = newline + 1;
    end = newline;
  }
  return spanOf(text, begin, kept);
}

Values parseEither(const Span& source, Problems& problems) {
  const std::string_view content = trim(source.bytes());
  if (!content.starts_with('{') && !content.starts_with('['))
    return parseYaml(source, YamlDialect::Kubernetes, problems);
  Problems asJson;
  Values documents = parseJson(source, asJson);
  if (asJson.empty()) return documents;
  // Flow-style YAML starts like JSON.
  Problems asYaml;
  Values flowDocuments = parseYaml(source, YamlDialect::Kubernetes, asYaml);
  if (asYaml.empty()) return flowDocuments;
  problems.push_back(asJson.front());
  return documents;
}

}  // namespace

Values readDocuments(const TextPtr& text, Problems& problems) {
  Values documents = parseEither(withoutTerminalNoise(text), problems);
  std::erase_if(documents, [](const Value& document) { return document.isNull(); });
  return documents;
}

Value readEmbedded(const TextPtr& text, Problems& problems) {
  if (!text) return {};
  const Values documents = readDocuments(text, problems);
  return documents.empty() ? Value() : documents.front();
}

}  // namespace etcdlint
