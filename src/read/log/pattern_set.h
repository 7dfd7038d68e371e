#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "read/log/forms.h"
#include "read/log/pattern_filter.h"

// Finds many messages in a line at once, at a cost that hardly grows with their number. The line may be any
// text. A PatternSet is immutable, and threads may share it.
namespace etcdlint {

// Messages that are counted together. A line counts once, for the first of them that matches.
struct SignatureForms {
  std::string id;
  std::vector<std::shared_ptr<const MessageForms>> messages;
};

// A signature that a line matches.
struct Hit {
  size_t signature;    // The index in PatternSet::signatures().
  size_t form;         // The form that matched, for PatternSet::matchOf().
  std::string groups;  // The names and values of the groups that captured some text.
};

class PatternSet {
 public:
  explicit PatternSet(std::vector<SignatureForms> all);

  const std::vector<SignatureForms>& signatures() const { return signatures_; }
  // Appends one hit for each signature that the line matches.
  void search(std::string_view line, std::vector<Hit>& hits) const;
  // Returns the text and the groups that a hit's form matches in its line.
  std::optional<LineMatch> matchOf(size_t form, std::string_view line) const;

 private:
  using Candidate = PatternFilter::Candidate;

  // Exactly one of `text` and `json` is set.
  struct Form {
    size_t signature;
    const MessageForms* message;
    const Pattern* text;
    const JsonForm* json;
    bool isPlainText = false;
    bool isTriedAtLiteral = false;
  };

  static std::vector<Form> formsOf(const std::vector<SignatureForms>& signatures);
  static std::vector<std::string> textSourcesOf(const std::vector<Form>& forms);
  void addJsonCandidates(std::string_view line, JsonLine& json, std::vector<Candidate>& candidates) const;
  static std::optional<LineMatch> matchText(const Form& form, std::string_view line, size_t literalAt);

  std::vector<SignatureForms> signatures_;
  std::vector<Form> forms_;  // In the order in which they are tried.
  PatternFilter filter_;
  std::vector<size_t> formOfPattern_;  // For each of the filter's patterns.
  std::unordered_map<std::string_view, std::vector<size_t>> formsByMsg_;
};

}  // namespace etcdlint
