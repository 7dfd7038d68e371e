#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "etcdlint/problem.h"

// The result of a check. It is plain data, and stays valid after the input is gone.
namespace etcdlint {

enum class Severity : uint8_t { Note, Warning, Error };
enum class RuleStatus : uint8_t { NotApplicable, Passed, Skipped, Failed };  // In rising precedence.
enum class TimeSource : uint8_t { Capture, Present, Given };

// What the steps of `admit` do to a finding. `None` in every other report.
enum class Change : uint8_t { None, Introduced, Existing, Resolved };
enum class Decision : uint8_t { Go, Wait, Stop, Admit, Refuse, CannotTell };

// As reports spell them: "warning", "not-applicable", "capture".
constexpr std::string_view nameOf(Severity severity) {
  return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

constexpr std::string_view nameOf(RuleStatus status) {
  if (status == RuleStatus::NotApplicable) return "not-applicable";
  return status == RuleStatus::Passed ? "passed" : status == RuleStatus::Skipped ? "skipped" : "failed";
}

constexpr std::string_view nameOf(TimeSource source) {
  return source == TimeSource::Capture ? "capture" : source == TimeSource::Present ? "present" : "given";
}

constexpr std::string_view nameOf(Change change) {
  constexpr std::array<std::string_view, 4> kNames = {"", "introduced", "existing", "resolved"};
  return kNames.at(static_cast<size_t>(change));
}
constexpr std::string_view nameOf(Decision decision) {
  constexpr std::array<std::string_view, 6> kNames = {"go", "wait", "stop", "admit", "refuse", "cannot-tell"};
  return kNames.at(static_cast<size_t>(decision));
}

// The line at a location, clipped around the evidence and with secrets masked. `marked` is empty where
// there is nothing fit to show, as for base64.
struct Snippet {
  std::string before;
  std::string marked;
  std::string after;
};

struct Location {
  std::string file;  // As the user could open it; ARCHIVE!MEMBER inside an archive.
  int line = 0;      // Lines and columns count characters from 1.
  int column = 0;
  std::string label;
  Snippet snippet;
};

struct Finding {
  std::string rule;
  std::string check;  // The check's name, or its index from 0 if it has none.
  Severity severity = Severity::Error;
  std::string subject;
  std::string node;  // Whom it concerns; empty for the whole cluster.
  std::string message;
  std::string fix;
  std::string fingerprint;            // From rule, check, subject and key alone.
  std::vector<std::string> causedBy;  // Fingerprints.
  bool transient = false;             // Waiting may cure it.
  bool suppressed = false;
  std::vector<Location> locations;
  std::string suppressedBy = {};  // "waiver" or "baseline".
  std::string waiverReason = {};
  Change change = Change::None;
  std::string step = {};  // The step that introduced it, as it is written on the command line.

  // Whether it can decide the exit code.
  bool counts() const { return !suppressed && (change == Change::None || change == Change::Introduced); }
};

struct RuleResult {
  std::string id;
  RuleStatus status = RuleStatus::NotApplicable;
  std::vector<std::string> missing;  // Why some subject was not judged. A failed rule may have these too.
  std::string summary = {};
};

struct MissingEvidence {
  std::string name;
  std::string howToCollect;  // May be empty.
  std::string reason = {};   // Why a live cluster did not give it; else empty.
  std::string id = {};       // Stable across releases, such as "member-list".
};

// One cell of the node table.
struct Cell {
  enum class State : uint8_t { Plain, Good, Unknown, Warning, Bad };

  State state = State::Plain;
  std::string text;
};

struct NodeRow {
  Cell name, address, env, member, endpoints, peerCertificate, revision, health;
};

// What the input says of the cluster. Whatever it does not say is empty.
struct Overview {
  std::string openShiftVersion;
  std::vector<std::string> etcdVersions;
  std::optional<int> voters;
  int learners = 0;
  std::vector<NodeRow> nodes;
};

// The span of time that one log covers. Times here are seconds from the Unix epoch.
struct LogSpan {
  std::string file;
  int line = 0;  // Where it starts in the file.
  std::string owner;
  std::string container;
  bool isPrevious = false;
  std::optional<int64_t> start;  // Nothing if its lines have no times.
  std::optional<int64_t> end;
};

struct TimelineEntry {
  int64_t time = 0;
  std::string node;  // Empty for the whole cluster.
  // "restart", "election", "slow-disk", "slow-request", "refusal", "rollout", "membership" or "defrag".
  std::string kind;
  int64_t count = 1;  // Within that minute.
  std::string detail = {};
};

struct CertificateLife {
  std::string name;
  int64_t notBefore = 0;
  int64_t notAfter = 0;
};

// Something worth saying that is neither a finding nor a problem. It never changes the exit code.
struct Notice {
  std::string kind;  // Such as "waiver-expired"; the report's schema lists them.
  std::string message;
  std::string file = {};
  int line = 0;

  bool operator==(const Notice&) const = default;
};

// The answer of `gate` or `admit`.
struct Answer {
  Decision decision = Decision::CannotTell;
  std::string reason;
};

struct Report {
  std::string input;  // Set it to name the cluster among several.
  std::string mode = "check";
  int64_t referenceTime = 0;  // Seconds from the Unix epoch.
  TimeSource timeSource = TimeSource::Present;
  Overview overview;
  std::vector<Finding> findings;  // Causes first.
  std::vector<RuleResult> rules;  // By id.
  std::vector<MissingEvidence> missingEvidence;
  Problems problems;
  int unrecognisedLines = 0;  // In pastes: prose, or output that no reader knows.
  std::vector<LogSpan> logs;
  std::vector<TimelineEntry> timeline;        // In order of time.
  std::vector<CertificateLife> certificates;  // Those in use, the first to expire first.
  std::vector<Notice> notices;
  std::optional<Answer> answer;
  std::string reviewUid;  // Of the AdmissionReview request that `admit` was given.

  bool isComplete() const { return problems.empty(); }
  // Some rule passed or failed.
  bool hasVerdict() const {
    return std::ranges::any_of(rules, [](const RuleResult& r) {
      return r.status == RuleStatus::Passed || r.status == RuleStatus::Failed;
    });
  }
};

enum class Format : uint8_t { Text, Json, Junit, Sarif, Github, Markdown, Html, Admission };

// The same report gives the same bytes. Only text has colour. JSON is one line if the report has an `input`.
std::string render(const Report& report, Format format, bool withColor = false);

// "FILE:LINE:COLUMN: message", safe to print on a terminal.
std::string describe(const Problem& problem);

// The findings that no waiver covers, as a file for `RuleOptions::baseline`.
std::string baselineOf(const Report& report);

// 1 for a finding that counts and is at or above `failOn`; else 2 if the report is incomplete; else 0.
int exitCode(const Report& report, std::optional<Severity> failOn);

}  // namespace etcdlint
