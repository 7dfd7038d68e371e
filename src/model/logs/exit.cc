#include "model/logs/exit.h"

#include <algorithm>
#include <array>

#include "base/utf8.h"
#include "evidence/items.h"
#include "messages/explanation.h"
#include "messages/log_facts.h"
#include "model/cluster.h"
#include "model/logs/log.h"
#include "value/secrets.h"

namespace etcdlint {
namespace {

// A start that fails does so within a few seconds. A member that logs for longer has got past that point.
constexpr int64_t kSecondsOfFailedStart = 30;

struct Ending {
  const Log* log = nullptr;
  const LogMatches* line = nullptr;
  std::string_view kind = {};
};

Ending endingOf(const Log& log) {
  constexpr std::array<std::string_view, 3> kKinds = {"unit", "crash", "fatal"};
  const LogSummary& summary = log.scanned->summary;
  const std::vector<LogMatches>& stops = log.matchesOf(facts::kStopping);
  if (!stops.empty() && stops.back().position() > summary.exit.position())
    return {&log, &stops.back(), "stop"};
  if (summary.exit.count == 0) return {};
  return {&log, &summary.exit, kKinds.at(static_cast<size_t>(summary.exitKind))};
}

// The kubelet waits up to five minutes before it starts etcd again, so the time counts from the last launch.
bool hasRunSince(const Ending& ending) {
  const Log& log = *ending.log;
  if (log.hasStartedSince(*ending.line)) return true;
  if (ending.kind == "stop" && log.isFollowedBy(*ending.line, facts::kStart)) return true;
  std::optional<Time> since = ending.line->last;
  std::optional<Time> alive;
  for (const Log* sibling : log.siblings()) {
    alive = std::max(alive, sibling->scanned->summary.lastSignOfLife);
    for (const char* launch : {facts::kStart, facts::kCommand}) {
      for (const LogMatches& lines : sibling->matchesOf(launch)) since = std::max(since, lines.last);
    }
    if (!since) since = sibling->scanned->summary.start;
  }
  return alive && since && alive->seconds - since->seconds >= kSecondsOfFailedStart;
}

// The cause stands at the end of a Go error, so a long text loses its middle.
std::string withoutLongMiddle(const std::string& text) {
  constexpr size_t kHead = 120;
  constexpr size_t kTail = 240;
  const std::u32string characters = decodeUtf8(text);
  if (characters.size() <= kHead + kTail) return text;
  return encodeUtf8(characters.substr(0, kHead) + U" … " + characters.substr(characters.size() - kTail));
}

Value explainingText(const LogMatches& lines, std::string_view Message::* part) {
  const TextPtr& line = lines.lastMatch.span().text;
  const Message* message = line ? explanationOf(line->bytes()) : nullptr;
  return message != nullptr ? Value::string(message->*part) : Value();
}

}  // namespace

Value causeOfLine(const LogMatches& lines) { return explainingText(lines, &Message::cause); }

Value fixOfLine(const LogMatches& lines) { return explainingText(lines, &Message::fix); }

Value Exit::label() const { return quotationOf(*line); }

Value quotationOf(const LogMatches& lines) {
  const TextPtr& text = lines.lastMatch.span().text;
  const LogLine parts = splitLogLine(text->bytes());
  const std::string words = wordsOfLine(parts);
  const size_t at = text->bytes().find(words.substr(0, words.find_first_of(":\"")));
  // A secret must be masked before the text is shortened, which could part it from its name.
  return Value::string(withoutLongMiddle(maskSecrets(words)))
      .at(spanOf(text, at == std::string::npos ? 0 : at));
}

Value lastExitIn(const Log& log) {
  const Ending own = log.isEtcds() ? endingOf(log) : Ending();
  if (own.line == nullptr || hasRunSince(own)) return {};
  for (const Log* sibling : log.siblings()) {
    const Ending other = endingOf(*sibling);
    // The journal's report of a failed unit says less than etcd's own line in another file.
    const bool saysLess = other.kind == "unit" && own.kind != "unit";
    if (other.line != nullptr && !saysLess && sibling->hasAfter(*other.line, log, *own.line)) return {};
  }
  auto& exit = log.cluster.add<Exit>();
  exit.log = &log;
  exit.line = own.line;
  exit.kind = own.kind;
  return exit.self();
}

const RecordType& Exit::recordType() {
  using F = FieldsOf<Exit>;
  static const RecordType type = {
      "Exit",
      "The end of a member's last run. No successful start follows it in that member's logs, and no run of "
      "30 "
      "seconds. As evidence, it points at the line.",
      {
          F::field(
              "kind", "string{fatal,crash,unit,stop}",
              "`fatal` for a line at the level fatal or panic, `crash` for a panic or a signal that the Go "
              "runtime reports, `unit` for a failure that systemd or the kernel reports, and `stop` for a "
              "shutdown on request.",
              [](const Exit& e) { return Value::string(e.kind); }),
          F::field("text", "string", "The line's message and error.", &Exit::label),
          F::field("time", "timestamp?", "When it happened. Null if the log has no times.",
                   [](const Exit& e) { return timeOrNull(e.line->last); }),
          F::field("cause", "string?", "The catalogue's cause for the line. Null if it has none.",
                   [](const Exit& e) { return causeOfLine(*e.line); }),
          F::field("fix", "string?", "The catalogue's fix for the line. Null if it has none.",
                   [](const Exit& e) { return fixOfLine(*e.line); }),
      }};
  return type;
}

}  // namespace etcdlint
