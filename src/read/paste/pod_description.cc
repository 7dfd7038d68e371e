#include <re2/re2.h>

#include <algorithm>
#include <functional>

#include "read/document/objects.h"
#include "read/paste/piece.h"

namespace etcdlint {
namespace {

// A line of the form "Key:  value", with the lines indented below it.
class Section {
 public:
  Section(const Lines& lines, size_t line, size_t end) : lines_(&lines), line_(line), end_(end) {}

  // Returns the sections in these lines that have the indentation of the first line.
  static std::vector<Section> among(const Lines& lines, size_t first, size_t end) {
    std::vector<Section> found;
    for (size_t at = lines.skipBlank(first); at < end; at = lines.skipBlank(at + 1)) {
      if (found.empty() || lines.indentOf(at) <= lines.indentOf(found.front().line_))
        found.emplace_back(lines, at, at);
      found.back().end_ = at + 1;
    }
    return found;
  }

  explicit operator bool() const { return end_ > line_; }
  Value line() const { return *this ? lines_->valueOf((*lines_)[line_]) : Value(); }
  Value key() const { return *this ? lines_->valueOf((*lines_)[line_].substr(0, keyEnd())) : Value(); }
  Value value() const {
    const std::string_view text =
        *this ? trim((*lines_)[line_].substr(std::min(keyEnd() + 1, (*lines_)[line_].size()))) : "";
    return text.empty() || text == "<none>" ? Value() : lines_->valueOf(text);
  }
  std::vector<Section> children() const { return among(*lines_, line_ + 1, end_); }
  Section operator[](std::string_view name) const { return named(children(), name); }

  Section named(const std::vector<Section>& sections, std::string_view name) const {
    const auto found =
        std::ranges::find_if(sections, [name](const Section& s) { return s.key().str() == name; });
    return found != sections.end() ? *found : Section(*lines_, 0, 0);
  }

  // Returns the section's lines from `first` on as one string, without their common indentation.
  Value textFrom(const Section& first) const {
    const size_t indent = lines_->indentOf(first.line_);
    std::string text;
    for (size_t at = first.line_; at < end_; ++at)
      text.append(lines_->all[at].substr(std::min({indent, lines_->indentOf(at), lines_->all[at].size()})))
          .append("\n");
    Span span = lines_->spanOfLines(first.line_, end_);
    span.begin += static_cast<uint32_t>(indent);
    return Value::string(text).at(span);
  }

 private:
  size_t keyEnd() const { return std::min((*lines_)[line_].find(':'), (*lines_)[line_].size()); }

  const Lines* lines_;
  size_t line_;
  size_t end_;
};

template <typename Convert>
Value listOfChildren(const Section& section, Convert convert) {
  Values items;
  for (const Section& child : section.children()) items.push_back(convert(child));
  return Value::list(std::move(items)).at(section.key().span());
}

// Returns the container's command and arguments. kubectl prints one per line, but an argument may itself have
// several lines, so everything after a shell's -c is taken as one script.
Value commandWords(const Section& container) {
  static const RE2 scriptOption(R"(-[a-z]*c)");
  Values words;
  for (const Section& section : {container["Command"], container["Args"]}) {
    for (const Section& word : section.children()) {
      const bool isScript = words.size() > 1 && words.front().str().ends_with("sh") &&
                            RE2::FullMatch(words.back().str(), scriptOption);
      words.push_back(isScript ? section.textFrom(word) : word.line());
      if (isScript) break;
    }
  }
  return Value::list(std::move(words));
}

Value variableOf(const Section& entry) {
  const Value value = entry.value();
  const bool isReference = value.str().starts_with("(v1:") || value.str().starts_with("<set to ");
  return mapOf({{"name", entry.key()}, {isReference ? "valueFrom" : "value", value}}).at(entry.key().span());
}

// Parses a mount such as "/var/lib/etcd from data-dir (rw)".
Value mountOf(const Section& entry) {
  const Value line = entry.line();
  const std::vector<std::string_view> words = split(line.str(), ' ');
  return mapOf(
      {{"mountPath", line.slice(words.front())}, {"name", line.slice(words.size() > 2 ? words[2] : "")}});
}

Value containerOf(const Section& container) {
  // The mounts come last, so a description without them was cut off.
  const bool hasMore = container["Environment Variables from"] || !container["Mounts"];
  return mapOf({{"name", container.key()},
                {"image", container["Image"].value()},
                {container["Command"] ? "command" : "args", commandWords(container)},
                {"env", listOfChildren(container["Environment"], variableOf)},
                {"envFrom", hasMore ? Value::list({Value::map({})}) : Value()},
                {"volumeMounts", listOfChildren(container["Mounts"], mountOf)}})
      .at(container.key().span());
}

Value stateOf(const Section& state) {
  const auto code = parseInt(state["Exit Code"].value().str());
  const Value details =
      mapOf({{"reason", state["Reason"].value()}, {"exitCode", code ? Value::integer(*code) : Value()}});
  return Value::map({{Value::string(lowerAscii(state.value().str())), details.at(state.value().span())}});
}

Value containerStatusOf(const Section& container) {
  const Value ready = container["Ready"].value();
  const Value restarts = container["Restart Count"].value();
  return mapOf({{"name", container.key()},
                {"ready", ready.isNull() ? ready : Value::boolean(ready.str() == "True").at(ready.span())},
                {"restartCount", Value::integer(parseInt(restarts.str()).value_or(0)).at(restarts.span())},
                {"state", stateOf(container["State"])},
                {"lastState", stateOf(container["Last State"])}});
}

Value conditionOf(const Section& row) {
  const Value line = row.line();
  const std::string_view text = line.str();
  return mapOf({{"type", line.slice(text.substr(0, text.find(' ')))},
                {"status", line.slice(text.substr(text.rfind(' ') + 1))}});
}

Value volumeOf(const Section& volume) {
  const std::string type = volume["Type"].value().str();
  const char* kind = type.starts_with("HostPath")   ? "hostPath"
                     : type.starts_with("EmptyDir") ? "emptyDir"
                                                    : "other";
  return mapOf({{"name", volume.key()}, {kind, mapOf({{"path", volume["Path"].value()}})}})
      .at(volume.key().span());
}

Value labelsOf(const Section& section) {
  Values pairs = listOfChildren(section, std::mem_fn(&Section::line)).items();
  pairs.push_back(section.value());
  Entries labels;
  for (const Value& pair : pairs) {
    const std::string_view text = pair.str();
    if (const size_t equals = text.find('='); equals != std::string_view::npos)
      labels.emplace_back(pair.slice(text.substr(0, equals)), pair.slice(text.substr(equals + 1)));
  }
  return Value::map(std::move(labels));
}

size_t endOfDescription(const Lines& lines, size_t at) {
  static const RE2 heading(
      R"((?:Namespace|Priority(?: ?Class ?Name)?|Runtime Class Name|Service Account|Node|Start Time|Labels|Annotations|Status|Termination Grace Period|)"
      R"(Reason|Message|SeccompProfile|IPs?|Controlled By|NominatedNodeName|(?:Init |Ephemeral )?Containers|Readiness Gates|Conditions|Volumes|)"
      R"(QoS Class|Node-Selectors|Tolerations|Topology Spread Constraints|Events):.*)");
  size_t end = at + 1;
  for (size_t next = lines.skipBlank(end); next < lines.size(); next = lines.skipBlank(end)) {
    if (lines.indentOf(next) <= lines.indentOf(at) && !RE2::FullMatch(lines[next], heading)) break;
    end = next + 1;
  }
  return end;
}

}  // namespace

std::optional<Piece> readPodDescription(const Lines& lines, size_t at) {
  if (!lines[at].starts_with("Name:") || !lines[lines.skipBlank(at + 1)].starts_with("Namespace:"))
    return std::nullopt;
  const size_t end = endOfDescription(lines, at);
  const std::vector<Section> sections = Section::among(lines, at, end);
  const auto top = [&sections](std::string_view name) { return sections.front().named(sections, name); };
  if (!top("Containers") && !top("Init Containers")) return std::nullopt;

  // The QoS class follows the volumes. Without it, the description may have been cut off before or among
  // them.
  Value volumes = listOfChildren(top("Volumes"), volumeOf);
  if (!top("QoS Class")) volumes = Value::list(volumes.items(), {std::string(kWholePods)}).at(volumes.span());
  const Value node = top("Node").value();
  const Value metadata = mapOf({{"name", top("Name").value()},
                                {"namespace", top("Namespace").value()},
                                {"labels", labelsOf(top("Labels"))}});
  const Value spec = mapOf({{"nodeName", node.isNull() ? node : node.slice(split(node.str(), '/').front())},
                            {"initContainers", listOfChildren(top("Init Containers"), containerOf)},
                            {"containers", listOfChildren(top("Containers"), containerOf)},
                            {"volumes", volumes}});
  const Value status =
      mapOf({{"phase", top("Status").value()},
             {"podIP", top("IP").value()},
             {"conditions", listOfChildren(top("Conditions"), conditionOf)},
             {"initContainerStatuses", listOfChildren(top("Init Containers"), containerStatusOf)},
             {"containerStatuses", listOfChildren(top("Containers"), containerStatusOf)}});
  const Value pod = mapOf({{"apiVersion", Value::string("v1")},
                           {"kind", Value::string("Pod")},
                           {"metadata", metadata},
                           {"spec", spec},
                           {"status", status}});
  return Piece{Piece::Type::Content, end, "kubectl describe pod " + nameOf(pod),
               Value::list({pod.at(lines.spanOfLine(at))})};
}

}  // namespace etcdlint
