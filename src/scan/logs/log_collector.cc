#include "scan/logs/log_collector.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "base/strings.h"
#include "messages/log_facts.h"
#include "read/log/log_line.h"

namespace etcdlint {
namespace {

// A large fleet's journal must not need a scanner for every host. Hosts beyond this number share one.
constexpr size_t kMaxStreams = 64;

// A journal holds the lines of every unit, and the kubelet's lines quote etcd's manifest.
bool isOtherProgram(const LogLine& line) {
  return line.form == LogForm::Bare &&
         (line.program == "kubelet" || line.program == "systemd" || line.program == "hyperkube");
}

}  // namespace

ReadLine::ReadLine(SavedLine whole, std::string_view content, Time horizon)
    : saved(whole),
      parts(splitLogLine(content, horizon)),
      text(parts.unwrapped ? std::string_view(*parts.unwrapped) : content),
      exit(exitKindOf(parts)) {
  if (parts.unwrapped) saved.wrapping = Wrapping::Record;
}

LogPatterns::LogPatterns(std::vector<Signature> signatures, Time latest)
    : horizon(latest), signatures_(std::move(signatures)) {
  signatures_.insert(signatures_.end(), facts::all().begin(), facts::all().end());
  // Several rules and the model may ask for the same message.
  std::set<std::string> ids;
  std::erase_if(signatures_, [&ids](const Signature& signature) { return !ids.insert(signature.id).second; });
}

const PatternSet* LogPatterns::of(const LogOrigin& origin) {
  const auto [set, isNew] = sets_.try_emplace({origin.ns, origin.container});
  if (isNew) {
    std::vector<SignatureForms> bound;
    for (const Signature& signature : signatures_) {
      if (std::ranges::count(signature.containers, origin.container) > 0 &&
          (origin.ns.empty() || signature.coversNamespace(origin.ns)))
        bound.push_back(formsOfSignature(signature));
    }
    if (!bound.empty()) set->second = std::make_unique<PatternSet>(std::move(bound));
  }
  return set->second.get();
}

const PatternSet* LogCollector::likelySet() {
  return patterns_.of({"", block_.ns, "", block_.container.empty() ? "etcd" : block_.container});
}

size_t LogCollector::keptBytes() const {
  size_t bytes = closedBytes_;
  for (const Stream& stream : streams_) bytes += stream.keptBytes();
  return bytes;
}

// syslog prints the local time without a year. etcd's own times show how far off that is for the other lines.
std::optional<Time> LogCollector::timeOf(const LogLine& line) {
  if (!line.localTime || !line.time) return line.time;
  if (line.form == LogForm::Zap || line.form == LogForm::Capnslog)
    localOffset_ = line.time->seconds - line.localTime->seconds;
  return line.form == LogForm::Bare ? Time{line.localTime->seconds + localOffset_, 0} : line.time;
}

bool LogCollector::search(const ReadLine& line, int number, bool isExit, LogScanner& scanner) {
  std::span<const Hit> hits = line.hits;
  if (line.searchedBy != &scanner.set()) {
    hits_.clear();
    scanner.set().search(line.text, hits_);
    hits = hits_;
  }
  const bool isFromLogger = line.parts.form == LogForm::Zap || line.parts.form == LogForm::Capnslog;
  scanner.add(
      {line.saved, number, timeOf(line.parts), hits, isFromLogger, isExit ? line.exit : std::nullopt});
  return !hits.empty();
}

std::string_view LogCollector::containerOf(const ReadLine& line) const {
  if (!line.parts.container.empty()) return line.parts.container;
  if (!block_.container.empty()) return block_.container;
  if (line.exit == ExitKind::UnitFailed) return "etcd";
  return isFromEtcdClient(line.parts) || isOtherProgram(line.parts) ? "client" : "etcd";
}

// A panic does not say which program it is from, so the lines before it must. Call this for every line.
bool LogCollector::isExitOfEtcd(const ReadLine& line) {
  const LogLine& parts = line.parts;
  if (parts.form != LogForm::Bare) {
    isAfterClient_ = parts.form == LogForm::Klog;
    if (parts.program != etcdProgram_ && !parts.program.empty() && isFromEtcdServer(parts))
      etcdProgram_ = parts.program;
  }
  if (!line.exit) return false;
  if (line.exit == ExitKind::UnitFailed || !block_.container.empty() || !parts.container.empty()) return true;
  return parts.program.empty() ? !isAfterClient_ : parts.program == "etcd" || parts.program == etcdProgram_;
}

bool LogCollector::add(SavedLine line, int number) {
  if (line.wrapping == Wrapping::None) return add(ReadLine(line, line.bytes, patterns_.horizon), number);
  const TextPtr saved = Text::file("", std::string(line.bytes));
  const auto hitsWith = [&](Wrapping wrapping) {
    hits_.clear();
    if (const PatternSet* set = likelySet()) set->search(unwrapLine(saved, wrapping)->bytes(), hits_);
    return hits_.size();
  };
  // A few lines may not show whether a break replaced a blank, but a known message does.
  const Wrapping other = line.wrapping == Wrapping::AtWidth ? Wrapping::AtBlanks : Wrapping::AtWidth;
  if (hitsWith(other) > hitsWith(line.wrapping)) line.wrapping = other;
  const TextPtr joined = unwrapLine(saved, line.wrapping);
  return add(ReadLine(line, joined->bytes(), patterns_.horizon), number);
}

bool LogCollector::add(const ReadLine& line, int number) {
  if (file_.container.empty() && followSections(line.text, number)) return true;
  const LogLine& parts = line.parts;
  const std::string_view container = containerOf(line);
  const bool isEtcds = container == "etcd";
  const bool isExit = isExitOfEtcd(line) && isEtcds;
  Stream& stream = streamOf(parts.pod.empty() ? std::string_view(block_.pod) : parts.pod, container,
                            parts.host.empty() ? std::string_view(block_.host) : parts.host);
  const bool matches = stream.scanner && search(line, number, isExit, *stream.scanner);
  stream.hasCrash = stream.hasCrash || isExit;
  // A prompt alone does not prove that a log follows, because the command may have failed.
  const bool isNamed = !parts.container.empty() || !block_.container.empty();
  const bool isVouchedFor = !file_.container.empty() || (isNamed && (isInSection_ || parts.isLog()));
  const auto showsItsWriter = [&] {
    if (!isEtcds) return isVouchedFor || (isFromEtcdClient(parts) && contains(line.text, "etcd"));
    // The place of etcd's log may hold the kubelet's error instead, which must not make a rule pass.
    return (isVouchedFor && (parts.isLog() || isExit)) || isFromEtcdServer(parts) ||
           line.exit == ExitKind::UnitFailed || (stream.hasCrash && isEtcdStackFrame(parts));
  };
  stream.isLog = stream.isLog || matches || showsItsWriter();
  if (matches || isVouchedFor || parts.isLog()) return true;
  // Each frame of a stack trace ends with a line that names a source file.
  return stream.isLog && (isExit || (stream.hasCrash && contains(line.text, ".go:")));
}

// Handles a line with a section marker. Returns false for any other line.
bool LogCollector::followSections(std::string_view line, int number) {
  static const RE2 start(R"(\s*==== START logs for container (\S+) of pod (\S+)/(\S+) ====\s*)");
  LogOrigin section = {""};
  if (line.ends_with("====") && RE2::FullMatch(line, start, &section.container, &section.ns, &section.pod)) {
    closeStreams();
    section.file = file_.file;
    block_ = std::move(section);
    isInSection_ = hasSections = true;
    return true;
  }
  const size_t end =
      isInSection_ && line.ends_with("====") ? line.find("==== END logs for ") : std::string_view::npos;
  if (end == std::string_view::npos) return false;
  // If the log's last line has no line break, the marker is on the same line.
  add(SavedLine{line.substr(0, end)}, number);
  startBlock({});
  return true;
}

LogCollector::Stream& LogCollector::streamOf(std::string_view pod, std::string_view container,
                                             std::string_view host) {
  if (streams_.size() >= kMaxStreams) pod = host = "";
  if (streams_.size() >= 2 * kMaxStreams && container != "etcd") container = "client";
  for (Stream& stream : streams_) {
    if (stream.origin.container == container && stream.origin.pod == pod && stream.origin.host == host)
      return stream;
  }
  Stream& stream = streams_.emplace_back(Stream{block_, std::nullopt});
  stream.origin.pod = pod;
  stream.origin.container = container;
  stream.origin.host = host;
  if (const PatternSet* set = patterns_.of(stream.origin)) stream.scanner.emplace(file_.file, *set);
  return stream;
}

void LogCollector::startBlock(const Prompt& prompt) {
  static const RE2 showsPod(R"(\b(?:oc|kubectl)\b.*\blogs\b.*?[ /](etcd-[\w.-]+))");
  static const RE2 showsPrevious(R"(\blogs\b.* (?:-p|--previous)\b)");
  static const RE2 showsOwnHost(R"(\b(?:journalctl|crictl|docker|podman)\b|/var/log/)");
  closeStreams();
  block_ = file_;
  isInSection_ = isAfterClient_ = false;
  if (RE2::PartialMatch(prompt.command, showsPod, &block_.pod) && block_.pod.starts_with("etcd-operator-"))
    block_.container = "etcd-operator";
  if (block_.host.empty() && RE2::PartialMatch(prompt.command, showsOwnHost)) block_.host = prompt.host;
  block_.isPrevious = file_.isPrevious || RE2::PartialMatch(prompt.command, showsPrevious);
}

void LogCollector::closeStreams() {
  for (Stream& stream : streams_) {
    if (!stream.scanner || !stream.isLog) continue;
    closedBytes_ += stream.keptBytes();
    LogSummary summary = stream.scanner->finish();
    // An empty log proves nothing, so it must not make a rule pass.
    if (summary.firstLineNumber != 0) logs_.push_back({std::move(stream.origin), std::move(summary)});
  }
  streams_.clear();
}

std::vector<ScannedLog> LogCollector::finish() {
  closeStreams();
  return std::move(logs_);
}

}  // namespace etcdlint
