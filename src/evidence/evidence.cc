#include "evidence/evidence.h"

#include <algorithm>
#include <utility>

#include "evidence/limits.h"
#include "read/document/decode.h"
#include "read/document/secret.h"
#include "source/path.h"

namespace etcdlint {

void Evidence::addEtcdctlFile(EtcdctlCommand command, StoredFile file) {
  outputs_[command].unread.push_back(std::move(file));
}

void Evidence::addEtcdctlDocument(EtcdctlCommand command, const Value& document) {
  try {
    addEtcdctlItems(command, etcdctlItems(document, command));
  } catch (const SyntaxError& error) {
    problems.push_back(problemAt(error));
  }
}

void Evidence::addEtcdctlItems(EtcdctlCommand command, const Value& items) {
  if (items.items().size() <= limits::kMaxEtcdctlEntries) {
    outputs_[command].lists.push_back(items);
  } else {
    problems.push_back(problemAt(
        items.items()[limits::kMaxEtcdctlEntries].span(),
        "etcdctl's output has more entries than the limit of " + std::to_string(limits::kMaxEtcdctlEntries)));
  }
}

const Values& Evidence::etcdctl(EtcdctlCommand command) {
  Output& output = outputs_[command];
  // A command that failed leaves an empty file. That is missing evidence, not damage.
  for (const StoredFile& file : std::exchange(output.unread, {})) {
    for (const Value& document : file.readWhole(problems).value_or(Values()))
      addEtcdctlDocument(command, document);
  }
  return output.lists;
}

const Values& Evidence::alertDocuments() {
  // Where Prometheus could not be asked, the file is empty or holds an error's text.
  Problems ignored;
  for (const StoredFile& file : std::exchange(alertFiles, {}))
    std::ranges::copy(file.readWhole(ignored).value_or(Values()), std::back_inserter(alertDocuments_));
  return alertDocuments_;
}

std::string Evidence::nodeOfFile(const std::string& name) const {
  const auto found = nodeByFile.find(name);
  return found == nodeByFile.end() ? "" : found->second;
}

std::string Evidence::pathOfFile(const std::string& name) const {
  const auto found = pathByFile.find(name);
  return found == pathByFile.end() ? "" : found->second;
}

// All that lies below a folder which cannot be entered is one problem.
void Evidence::addUnreadable(const std::string& path, const ReadError& error) {
  std::string blocked = path;
  while (!blocked.empty() && files.find(blocked).state == FileInfo::State::Denied)
    blocked = parentOf(blocked);
  const Problem problem = problemOf(files.find(blocked).name, error);
  if (std::ranges::count(problems, problem) == 0) problems.push_back(problem);
}

std::optional<std::string> Evidence::bytesAt(const std::string& path, std::optional<size_t> headSize) {
  try {
    return files.read(path, headSize);
  } catch (const ReadError& error) {
    addUnreadable(path, error);
    return std::nullopt;
  }
}

TextPtr Evidence::textAt(const std::string& path) {
  const auto [text, isNew] = texts_.try_emplace(path);
  if (auto bytes = isNew ? bytesAt(path) : std::nullopt) {
    text->second = decodeText(files.find(path).name, std::move(*bytes));
    pathByFile[text->second->name()] = path;
  }
  return text->second;
}

TextPtr Evidence::textBeside(const Span& span, std::string_view leaf) {
  const std::string path = span ? pathOfFile(Text::locate(span).span.text->name()) : "";
  return path.empty() ? nullptr : textAt(normalPath(std::string(parentOf(path)) + "/" + std::string(leaf)));
}

const std::vector<std::string>& Evidence::namesIn(const std::string& path) {
  const auto [names, isNew] = listings_.try_emplace(path);
  try {
    if (isNew) names->second = files.list(path);
  } catch (const ReadError& error) {
    addUnreadable(path, error);
  }
  return names->second;
}

std::vector<LocatedCertificate> Evidence::certificatesIn(const TextPtr& text) {
  if (!text) return {};
  try {
    if (!holdsPemCertificate(text->bytes()) && !isRedacted(text->bytes()))
      throw SyntaxError{spanOf(text, 0, 0), "should be a certificate, but holds none in PEM form"};
    return certificateReader.readPem(spanOf(text));
  } catch (const SyntaxError& error) {
    problems.push_back(problemAt(error));
    return {};
  }
}

void Evidence::editTexts(const std::function<TextPtr(const TextPtr&)>& edit) {
  for (auto& [path, text] : texts_) {
    if (text) text = edit(text);
  }
}

}  // namespace etcdlint
