#include "value/secrets.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <deque>

#include "base/strings.h"

namespace etcdlint {
namespace {

using Range = std::pair<size_t, size_t>;

// In the patterns below, WORD stands for this, and QUOTE for a quote that may be escaped.
constexpr std::string_view kSecretWord =
    "(?i:password|passwd|passphrase|token|secret|key-data|"
    "(?:api|access|account|certificate|encryption|private|secret)[_-]?key)";

std::deque<RE2> compileForms(std::initializer_list<std::string_view> forms) {
  std::deque<RE2> patterns;
  for (const std::string_view form : forms)
    patterns.emplace_back(replaceAll(replaceAll(form, "WORD", kSecretWord), "QUOTE", R"((?:\\?["']))"),
                          RE2::Latin1);
  return patterns;
}

// The one capture group of each pattern is the secret. The patterns do not match variables, paths, or
// characters that could be syntax.
const std::deque<RE2>& exactForms() {
  static const std::deque<RE2> patterns = compileForms(
      {R"((-----BEGIN [A-Z ]*PRIVATE KEY-----(?s:.*?)(?:-----END [A-Z ]*PRIVATE KEY-----|$)))",
       R"(WORDQUOTE? ?[=:] *QUOTE([^\n"'\\$][^\n"'\\]*))",
       R"(WORDQUOTE? ?[=:] *([^\s"'\\$\[{|>/(,;)\]}][^\s"'\\,;)\]}]*))",
       R"(WORDQUOTE?,?\s*QUOTE?valueQUOTE?: *QUOTE?([^\s"'$\\][^\n"'\\]*))",
       R"(--[\w-]*WORD(?:QUOTE, *| +|\n *- +)QUOTE?([^\s"'\\$/-][^\s"'\\]*))",
       R"((?:--user|[\s"']-u|ETCDCTL_USER)\W{1,40}(?:value\W{1,8})?[\w.@-]+:([^\s"'\\$][^\s"'\\]*))",
       R"((?:(?i:bearer) +|(?i:authorization)\W{1,6}(?i:basic) +|"authQUOTE: ?QUOTE)([\w.~+/=-]{8,}))",
       // A JWT, an OpenShift token, an RKE2 token, and a PEM key in base64.
       R"((eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|sha256~[\w-]{20,}|K10[0-9a-f]{64}::[\w:.]+|LS0tLS1CRUdJTiB(?:QUklWQVRF|SU0EgUFJJ|FQyBQUklW|FTkNSWVBU|PUEVOU1NI)[\w+/=]*))",
       R"(://[^\s/:@"]*:([^\s/"]+)@)"});
  return patterns;
}

const std::deque<RE2>& widerForms() {
  static const std::deque<RE2> patterns = compileForms(
      {R"(WORDQUOTE? ?[=:] *QUOTE?((?:[^\s"'\\]|\\[^n"])+))", R"(WORD"? ?[=:] *"((?:[^\n"\\]|\\.)+))",
       R"((?m)^[ -]*[\w.-]*WORD: +([^\s{\[].*))",
       R"(WORD\w*(?:[^\w/.-]|\\n){1,40}value\W{1,8}((?:[^\n"\\}]|\\[^n"])+))",
       R"(valueQUOTE?: *QUOTE?([^\n"'\\,}]+)QUOTE?(?:, *|\n +)QUOTE?nameQUOTE?: *QUOTE?\w*WORD\b)",
       // The end of a private key whose start was cut off.
       R"(^((?:[\w+/=\s]|\\[nr])+)-----END [A-Z ]*PRIVATE KEY)"});
  return patterns;
}

// Tests cheaply for words that every secret pattern needs. Most texts have none, and then no pattern is
// compiled.
bool mayHoldSecret(std::string_view text) {
  const std::string lower = lowerAscii(text);
  const auto holds = [&lower](std::string_view part) { return contains(lower, part); };
  return std::ranges::any_of(std::array{"pass", "token", "secret", "key", "-user", "_user", "-u ", "-u\"",
                                        "bearer", "auth", "eyj", "sha256~", "k10", "ls0tls1", "@"},
                             holds);
}

void findSecrets(std::string_view text, const std::deque<RE2>& forms, std::vector<Range>& ranges) {
  for (const RE2& form : forms) {
    re2::StringPiece rest(text);
    for (re2::StringPiece secret; RE2::FindAndConsume(&rest, form, &secret);) {
      const auto begin = static_cast<size_t>(secret.data() - text.data());
      if (secret != "true" && secret != "false" && secret != "null")
        ranges.emplace_back(begin, begin + secret.size());
    }
  }
}

}  // namespace

bool isSecretName(std::string_view name) {
  static const RE2 pattern(std::string(kSecretWord) + "$");
  return RE2::PartialMatch(name, pattern);
}

std::string replaceSecrets(std::string_view text, std::string_view standIn) {
  std::vector<Range> ranges;
  if (mayHoldSecret(text)) findSecrets(text, exactForms(), ranges);
  std::ranges::sort(ranges);
  std::string result;
  size_t copied = 0;
  for (const auto& [begin, end] : ranges) {
    if (begin >= copied) result.append(text.substr(copied, begin - copied)).append(standIn);
    copied = std::max(copied, end);
  }
  return result.append(text.substr(copied));
}

std::string maskSecrets(std::string text) {
  if (!mayHoldSecret(text)) return text;
  std::vector<Range> ranges;
  findSecrets(text, exactForms(), ranges);
  findSecrets(text, widerForms(), ranges);
  for (const auto& [begin, end] : ranges) {
    for (size_t at = begin; at < end; ++at) {
      if (text[at] != '\n') text[at] = '*';
    }
  }
  return text;
}

std::string maskedText(const Value& string) {
  // The context must include a variable's name, which in a container's `env` is on a different line from its
  // value.
  constexpr size_t kNameBytes = 120;
  constexpr size_t kMostWrittenBytes = 8192;
  const Span& span = string.span();
  const std::string_view written = span.bytes();
  if (written.size() < 2 || written.size() > kMostWrittenBytes || string.str().empty())
    return maskSecrets(string.str());
  const size_t before = std::min<size_t>(span.begin, kNameBytes);
  const std::string masked =
      maskSecrets(span.text->bytes().substr(span.begin - before, before + written.size() + kNameBytes))
          .substr(before, written.size());
  if (const size_t at = written.find(string.str()); at != std::string_view::npos)
    return maskSecrets(masked.substr(at, string.str().size()));
  const bool hasEscapes = contains(written, "\\") || contains(written, "''");
  const bool isAllSecret =
      hasEscapes && (written.front() == '"' || written.front() == '\'') && masked[1] != written[1];
  return isAllSecret ? std::string(string.str().size(), '*') : maskSecrets(string.str());
}

}  // namespace etcdlint
