#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "etcdlint/problem.h"

// A Report is the result of a check. It is plain data, and stays valid after the input is destroyed. Any
// number of threads may read or render one report, as long as none of them changes it.
namespace etcdlint {

enum class Severity : uint8_t { Note, Warning, Error };
enum class RuleStatus : uint8_t { NotApplicable, Passed, Skipped, Failed };  // Lowest precedence first.
enum class TimeSource : uint8_t { Capture, Present, Given };

// The effect of the steps of `admit` on a finding. It is `None` in all other reports.
enum class Change : uint8_t { None, Introduced, Existing, Resolved };
enum class Decision : uint8_t { Go, Wait, Stop, Admit, Refuse, CannotTell };

// Returns the name that reports use for a value, such as "warning", "not-applicable" or "capture".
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

// The line at a location, clipped around the evidence and with secrets masked. `marked` is empty if the
// evidence is not readable text, such as base64.
struct Snippet {
  std::string before;
  std::string marked;
  std::string after;
};

struct Location {
  std::string file;  // The path for the user to open; ARCHIVE!MEMBER inside an archive.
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
  std::string node;  // The affected node; empty for the whole cluster.
  std::string message;
  std::string fix;
  std::string fingerprint;            // Depends only on the rule, check, subject and key.
  std::vector<std::string> causedBy;  // The fingerprints of its causes.
  bool transient = false;             // It may go away without any action.
  bool suppressed = false;
  std::vector<Location> locations;
  std::string suppressedBy = {};  // "waiver" or "baseline".
  std::string waiverReason = {};
  Change change = Change::None;
  std::string step = {};  // The step that introduced it, as it is written on the command line.

  // Findings with the same `fault` are reported as one. That one lists the others here.
  struct Merged {
    std::string subject;
    std::string node;
    std::string fingerprint;
  };
  std::optional<std::string> fault = {};
  std::vector<Merged> merged = {};

  // Returns whether the finding can affect the exit code.
  bool counts() const { return !suppressed && (change == Change::None || change == Change::Introduced); }
};

struct RuleResult {
  std::string id;
  RuleStatus status = RuleStatus::NotApplicable;
  std::vector<std::string> missing;  // Evidence that some subject lacked. A failed rule may have these too.
  std::string summary = {};
};

struct MissingEvidence {
  std::string name;
  std::string howToCollect;    // May be empty.
  std::string reason = {};     // Why it could not be read from a live cluster; otherwise empty.
  std::string id = {};         // Stable across releases, such as "member-list".
  bool isPartlyGiven = false;  // The input has some evidence of this kind.
};

// A part of a cluster that a check can cover, such as "certificates" or "health".
struct Area {
  std::string name;
  bool hasEvidence = false;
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

// A summary of the cluster. A field is empty if the input does not contain that information.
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
  std::optional<int64_t> start;  // Empty if its lines have no timestamps.
  std::optional<int64_t> end;
};

struct TimelineEntry {
  int64_t time = 0;
  std::string node;  // Empty for the whole cluster.
  // "restart", "election", "slow-disk", "slow-request", "refusal", "rollout", "membership" or "defrag".
  std::string kind;
  int64_t count = 1;  // How often it happened within that minute.
  std::string detail = {};
};

struct CertificateLife {
  std::string name;
  int64_t notBefore = 0;
  int64_t notAfter = 0;
};

// Information for the user that is neither a finding nor a problem. It never changes the exit code.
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
  std::string input;  // Names the cluster when several are checked.
  std::string mode = "check";
  int64_t referenceTime = 0;  // Seconds from the Unix epoch.
  TimeSource timeSource = TimeSource::Present;
  Overview overview;
  std::vector<Finding> findings;  // Causes first.
  std::vector<RuleResult> rules;  // By id.
  std::vector<MissingEvidence> missingEvidence;
  Problems problems;
  int unrecognisedLines = 0;  // Pasted lines that are prose or output in an unknown form.
  std::vector<LogSpan> logs;
  std::vector<TimelineEntry> timeline;        // In order of time.
  std::vector<CertificateLife> certificates;  // The certificates in use, earliest expiry first.
  std::vector<Notice> notices;
  std::optional<Answer> answer;
  std::string reviewUid;  // The uid of the AdmissionReview request that `admit` was given.
  std::vector<Area> areas;

  bool isComplete() const { return problems.empty(); }
  // Returns whether at least one rule passed or failed.
  bool hasVerdict() const {
    return std::ranges::any_of(rules, [](const RuleResult& r) {
      return r.status == RuleStatus::Passed || r.status == RuleStatus::Failed;
    });
  }
};

enum class Format : uint8_t { Text, Json, Junit, Sarif, Github, Markdown, Html, Admission };

// Returns the report in the given format. The same report always gives the same bytes. Only the text format
// has colour. JSON is written on one line if the report has an `input`.
std::string render(const Report& report, Format format, bool withColor = false);

// Returns "FILE:LINE:COLUMN: message", which is safe to print on a terminal.
std::string describe(const Problem& problem);

// Returns a file for `RuleOptions::baseline` that lists the findings that no waiver covers.
std::string baselineOf(const Report& report);

// Returns 1 if a finding counts and is at or above `failOn`. Otherwise it returns 2 if the report is
// incomplete, and 0 if it is complete.
int exitCode(const Report& report, std::optional<Severity> failOn);

}  // namespace etcdlint
