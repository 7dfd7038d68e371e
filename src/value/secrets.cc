#include "value/secrets.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <deque>

#include "base/strings.h"

namespace etcdlint {
namespace {

using Range = std::pair<size_t, size_t>;

constexpr std::string_view kSecretWord =
    "(?i:password|passwd|passphrase|token|secret|key-data|"
    "(?:api|access|account|certificate|encryption|private|secret)[_-]?key)";

// The words that stand for parts of the patterns below.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kParts = {{
    // What stands between a variable's name and its value in a pod, or in etcd's log.
    {"{TO_VALUE}", R"((?:(?:[^\w/.-]|\\n){1,40}(?:variable-)?value{QUOTE}?: *))"},
    {"{WORD}", kSecretWord},
    {"{QUOTE}", R"((?:\\?["']))"},
    // An unquoted value ends at a blank, or at a quote that ends a longer string.
    {"{BARE}", R"((?:[^\s"'\\]|\\[^n"]|\\?["']\w))"},
    {"{IN_QUOTES}", R"((?:[^\n"\\]|\\.))"},
    {"{IN_ESCAPED_QUOTES}", R"((?:[^\n"\\]|\\\\\\.|\\[^"\\]|\\\\[^"\\]))"},
}};

// The one capture group of each pattern is the secret. None takes in the quotes around it.
constexpr std::array kForms = {
    // A private key, or the end of one whose start was cut off.
    R"((-----BEGIN [A-Z ]*PRIVATE KEY-----(?s:.*?)(?:-----END [A-Z ]*PRIVATE KEY-----|$)))",
    R"(^((?:[\w+/=\s]|\\[nr])+)-----END [A-Z ]*PRIVATE KEY)",
    // A value after its name.
    R"re({WORD}(?:{QUOTE}? ?[=:] *|{TO_VALUE})"({IN_QUOTES}+))re",
    R"({WORD}(?:{QUOTE}? ?[=:] *|{TO_VALUE})\\"({IN_ESCAPED_QUOTES}+))",
    R"({WORD}(?:{QUOTE}? ?[=:] *|{TO_VALUE})'((?:[^\n']|'')+))",
    R"({WORD} ?= *({BARE}+))",
    R"({WORD}{QUOTE}? ?: *([^\s"'\\\[{|>]{BARE}*))",
    R"({WORD}{TO_VALUE}([^\s"'\\](?:[^\n"\\]|\\[^n"]|"\w)*))",
    R"((?m)^[ -]*[\w.-]*{WORD}: +([^\s"'{\[|>].*))",
    // A value before its name.
    R"(value{QUOTE}?: *{QUOTE}?([^\n"'\\]+?){QUOTE}?(?:, *|\n +){QUOTE}?name{QUOTE}?: *{QUOTE}?\w*(?:{WORD}|_USER)\b)",
    // A flag that is one item of a list, or whose value is the next word.
    R"((?m)^ *- +--[\w-]*{WORD}=(.+))",
    R"("--[\w-]*{WORD}=({IN_QUOTES}+))",
    R"(--[\w-]*{WORD}(?:{QUOTE}, *| +|\n *- +){QUOTE}?([^\s"'\\-]{BARE}*))",
    // USER:PASSWORD, for etcdctl, curl and etcd's discovery.
    R"((?:--user|discovery-user|[\s"']-u|ETCD\w*_USER)(?:{TO_VALUE}|\W{1,40}?){QUOTE}?[\w.@-]+:({BARE}+))",
    R"((?:(?i:bearer) +|(?i:authorization)\W{1,6}(?i:basic) +|"auth{QUOTE}: ?{QUOTE})([\w.~+/=-]{8,}))",
    // A JWT, an OpenShift token, an RKE2 token, and a PEM key in base64.
    R"((eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|sha256~[\w-]{20,}|K10[0-9a-f]{64}::[\w:.]+|LS0tLS1CRUdJTiB(?:QUklWQVRF|SU0EgUFJJ|FQyBQUklW|FTkNSWVBU|PUEVOU1NI)[\w+/=]*))",
    // A URL's password or token. Digits before a slash or a comma are a port.
    R"(://[^\s/:"\[]*:(\d+|\d*[^\s"\\\d/,][^\s"]*)@)",
    R"(://([^\s/:@"]+)@[^\s/@"]*(?:[\s/"]|$))",
    // A proxy needs no scheme, and has no path, so all that stands before its last `@` is secret.
    R"((?:_PROXY|[_-]proxy|[sp]Proxy)(?:{TO_VALUE}|{QUOTE}? ?[=:] *){QUOTE}?(?:\w+://)?([^\s"]+)@)",
    R"((?:^|[\s"'=])[^\s:"'=/]+:([^\s"/][^\s"]*)@[\w.-]+:\d{1,5}\b)",
};

const std::deque<RE2>& secretForms() {
  static const std::deque<RE2> patterns = [] {
    std::deque<RE2> compiled;
    for (std::string form : kForms) {
      for (const auto& [word, part] : kParts) form = replaceAll(form, word, part);
      compiled.emplace_back(form, RE2::Latin1);
    }
    return compiled;
  }();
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

// Returns the secrets in order. Punctuation at the end of one is left out, because it is usually syntax.
std::vector<Range> findSecrets(std::string_view text) {
  std::vector<Range> ranges;
  if (!mayHoldSecret(text)) return ranges;
  for (const RE2& form : secretForms()) {
    re2::StringPiece rest(text);
    for (re2::StringPiece found; RE2::FindAndConsume(&rest, form, &found);) {
      std::string_view secret(found.data(), found.size());
      secret = secret.substr(0, secret.find_last_not_of(",;)]}") + 1);
      const auto begin = static_cast<size_t>(found.data() - text.data());
      if (!secret.empty() && secret != "true" && secret != "false" && secret != "null")
        ranges.emplace_back(begin, begin + secret.size());
    }
  }
  std::ranges::sort(ranges);
  return ranges;
}

// A script or a manifest needs its variables and paths, which only say where the secret is.
bool isReference(std::string_view secret) {
  static const RE2 reference(
      R"(\$\{\w+(?::?[-?].*)?|\$[A-Z_]+|\$\(\w.*|/(?:etc|var|run|opt|home|root|srv|mnt|tmp)/[\w./-]*)");
  return RE2::FullMatch(secret, reference);
}

}  // namespace

bool isSecretName(std::string_view name) {
  static const RE2 pattern(std::string(kSecretWord) + "$");
  return RE2::PartialMatch(name, pattern);
}

std::string replaceSecrets(std::string_view text, std::string_view standIn) {
  std::string result;
  size_t copied = 0;
  for (const auto& [begin, end] : findSecrets(text)) {
    if (isReference(text.substr(begin, end - begin))) continue;
    if (begin >= copied) result.append(text.substr(copied, begin - copied)).append(standIn);
    copied = std::max(copied, end);
  }
  return result.append(text.substr(copied));
}

std::string maskSecrets(std::string text) {
  for (const auto& [begin, end] : findSecrets(text)) {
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
