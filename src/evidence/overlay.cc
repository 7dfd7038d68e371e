#include "evidence/overlay.h"

#include <utility>

#include "read/document/secret.h"
#include "source/path.h"

namespace etcdlint {

Overlay::Overlay(SharedState state)
    : trees(state->evidence.trees),
      backups(state->evidence.backups),
      state_(std::move(state)),
      problems_(state_->ledger.problems()),
      objects_(state_->evidence.objects, assumed, problems_) {}

const Values& Overlay::etcdctl(EtcdctlCommand command) const {
  const auto [lists, isNew] = etcdctl_.try_emplace(command);
  const auto& outputs = state_->evidence.etcdctl;
  if (isNew && outputs.contains(command)) lists->second = outputs.at(command).read(command, problems_);
  return lists->second;
}

TextPtr Overlay::textAt(const std::string& path) const {
  const auto [entry, isNew] = texts_.try_emplace(path);
  TextPtr& text = entry->second;
  if (!isNew) return text;
  text = state_->files.textAt(path, problems_);
  for (const auto& edit : textEdits_) {
    if (text) text = edit(text);
  }
  return text;
}

const std::vector<std::string>& Overlay::namesIn(const std::string& path) const {
  return state_->files.namesIn(path, problems_);
}

TextPtr Overlay::textBeside(const Span& span, std::string_view leaf) const {
  const std::string path = span ? state_->files.pathOfFile(Text::locate(span).span.text->name()) : "";
  return path.empty() ? nullptr : textAt(normalPath(std::string(parentOf(path)) + "/" + std::string(leaf)));
}

std::vector<LocatedCertificate> Overlay::certificatesIn(const TextPtr& text) const {
  if (!text) return {};
  try {
    if (!holdsPemCertificate(text->bytes()) && !isRedacted(text->bytes()))
      throw SyntaxError{spanOf(text, 0, 0), "should be a certificate, but holds none in PEM form"};
    return state_->certificateReader.readPem(spanOf(text));
  } catch (const SyntaxError& error) {
    problems_.push_back(problemAt(error));
    return {};
  }
}

void Overlay::editTexts(std::function<TextPtr(const TextPtr&)> edit) {
  textEdits_.push_back(std::move(edit));
  texts_.clear();
}

}  // namespace etcdlint
