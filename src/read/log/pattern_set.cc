#include "read/log/pattern_set.h"

#include <re2/re2.h>

#include <algorithm>

#include "base/strings.h"

namespace etcdlint {

std::vector<PatternSet::Form> PatternSet::formsOf(const std::vector<SignatureForms>& signatures) {
  std::vector<Form> forms;
  for (size_t i = 0; i < signatures.size(); ++i) {
    for (const auto& message : signatures[i].messages) {
      for (const Pattern& text : message->text) forms.push_back({i, message.get(), &text, nullptr});
      for (const JsonForm& json : message->json) forms.push_back({i, message.get(), nullptr, &json});
    }
  }
  return forms;
}

std::vector<std::string> PatternSet::textSourcesOf(const std::vector<Form>& forms) {
  std::vector<std::string> sources;
  for (const Form& form : forms) {
    if (form.text != nullptr) sources.push_back(form.text->source());
  }
  return sources;
}

PatternSet::PatternSet(std::vector<SignatureForms> all)
    : signatures_(std::move(all)), forms_(formsOf(signatures_)), filter_(textSourcesOf(forms_)) {
  for (size_t i = 0; i < forms_.size(); ++i) {
    Form& form = forms_[i];
    if (form.json != nullptr) {
      for (const std::string& msg : form.json->msgs) formsByMsg_[msg].push_back(i);
      continue;
    }
    const std::string& source = form.text->source();
    const std::string& literal = filter_.literalOf(formOfPattern_.size());
    formOfPattern_.push_back(i);
    form.isPlainText = literal.size() == source.size();
    // From a known start RE2 backtracks, which is slow where `.*` has the rest of the line to try.
    form.isTriedAtLiteral =
        startsWithLiteral(source, literal) && !contains(source, ".*") && !contains(source, ".+");
  }
}

void PatternSet::search(std::string_view line, std::vector<Hit>& hits) const {
  thread_local std::vector<Candidate> candidates;
  thread_local JsonLine json;
  filter_.findCandidates(line, candidates);
  for (Candidate& candidate : candidates) candidate.pattern = formOfPattern_[candidate.pattern];
  if (!formsByMsg_.empty()) addJsonCandidates(line, json, candidates);
  size_t matched = signatures_.size();
  for (const auto& [index, at] : candidates) {
    const Form& form = forms_[index];
    if (form.signature == matched) continue;
    const auto match = form.json != nullptr ? form.json->matchIn(json) : matchText(form, line, at);
    if (!match) continue;
    matched = form.signature;
    Hit& hit = hits.emplace_back(Hit{matched, index, ""});
    for (const auto& [name, text] : match->groups) hit.groups.append(name).append("=").append(text) += '\n';
  }
}

// Looks the line's `msg` up, and reads the other fields only if some form lists it.
void PatternSet::addJsonCandidates(std::string_view line, JsonLine& json,
                                   std::vector<Candidate>& candidates) const {
  const auto found = formsByMsg_.find(msgOfLine(line));
  if (found == formsByMsg_.end()) return;
  const std::vector<size_t>& jsonForms = found->second;
  json.read(line);
  if (json.isComplete()) {
    std::erase_if(candidates, [&](const Candidate& text) {
      return std::ranges::any_of(
          jsonForms, [&](size_t form) { return forms_[form].message == forms_[text.pattern].message; });
    });
  }
  for (const size_t form : jsonForms) candidates.push_back({form, 0});
  std::ranges::sort(candidates, {}, &Candidate::pattern);
}

// Returns only the groups. The matched text is slower to find, and only a signature's last line needs it.
std::optional<LineMatch> PatternSet::matchText(const Form& form, std::string_view line, size_t literalAt) {
  if (form.isPlainText) return LineMatch();
  if (form.text->compiled().NumberOfCapturingGroups() == 0)
    return RE2::PartialMatch(line, form.text->compiled()) ? std::optional(LineMatch()) : std::nullopt;
  // RE2 needs one pass where it knows the start, and three where it does not.
  if (form.isTriedAtLiteral) {
    if (std::optional<LineMatch> match = form.text->matchIn(line, literalAt)) return match;
  }
  return form.text->matchIn(line);
}

std::optional<LineMatch> PatternSet::matchOf(size_t form, std::string_view line) const {
  if (forms_[form].text != nullptr) return forms_[form].text->matchIn(line);
  JsonLine json;
  json.read(line);
  return forms_[form].json->matchIn(json);
}

}  // namespace etcdlint
