#include "report/html_charts.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "base/strings.h"
#include "base/time.h"
#include "report/safe_text.h"
#include "report/wording.h"

namespace etcdlint {
namespace {

// The timeline is limited, because a pod that started months ago would squeeze the recent hours into one
// pixel.
constexpr int64_t kLongestTimeline = kSecondsPerDay;
constexpr int64_t kShortestTimeline = 600;
constexpr int kMarksAcross = 200;

struct Lane {
  const char* kind;
  const char* title;
  bool isFromLog;
};

constexpr std::array<Lane, 7> kLanes = {{{"restart", "Restarts", false},
                                         {"rollout", "Rollouts", false},
                                         {"membership", "Membership", false},
                                         {"election", "Elections", true},
                                         {"slow-disk", "Slow disk", true},
                                         {"slow-request", "Slow requests", true},
                                         {"refusal", "Rejections", true}}};

struct Axis {
  int64_t start = 0;
  int64_t end = 0;

  double percentOf(int64_t time) const {
    return 100 * static_cast<double>(std::clamp(time, start, end) - start) /
           static_cast<double>(std::max<int64_t>(end - start, 1));
  }
};

std::string bar(const Axis& axis, int64_t from, int64_t to, std::string_view style, std::string_view tip) {
  return fmt::format(R"(<i class="{}" style="left:{:.2f}%;width:{:.2f}%" title="{}"></i>)", style,
                     axis.percentOf(from), axis.percentOf(to) - axis.percentOf(from), htmlText(tip));
}

std::string chartRow(std::string_view title, std::string_view track, std::string_view figure) {
  return fmt::format(
      R"(<div class="row"><span>{}</span><div class="track">{}</div><span class="figure">{}</span></div>)"
      "\n",
      htmlText(title), track, htmlText(figure));
}

std::string axisRow(const Axis& axis, size_t from, size_t size) {
  std::string labels;
  for (const int64_t time : {axis.start, axis.start + (axis.end - axis.start) / 2, axis.end})
    labels += "<span>" + formatMinute({time, 0}).substr(from, size) + "</span>";
  return R"(<div class="row"><span></span><div class="axis">)" + labels + "</div></div>\n";
}

std::string laneRow(const Report& report, const Axis& axis, const std::string& node, const Lane& lane) {
  std::string track;
  bool isCovered = !lane.isFromLog;
  for (const LogSpan& log : report.logs) {
    if (!lane.isFromLog || log.owner != node || log.container != "etcd" || !log.start ||
        *log.end < axis.start)
      continue;
    track += bar(axis, *log.start, *log.end, "covered", "Log: " + coverageOf(log));
    isCovered = true;
  }
  std::map<int, TimelineEntry> marks;
  int64_t total = 0;
  for (const TimelineEntry& entry : report.timeline) {
    if (entry.node != node || entry.kind != lane.kind || entry.time < axis.start - 60) continue;
    const auto [mark, isNew] =
        marks.try_emplace(static_cast<int>(axis.percentOf(entry.time) * kMarksAcross / 100), entry);
    if (!isNew) mark->second.count += entry.count;
    total += entry.count;
  }
  for (const auto& [place, mark] : marks) {
    track += bar(axis, mark.time, mark.time, std::string("mark ") + lane.kind,
                 fmt::format("{}: {}{}", formatMinute({mark.time, 0}), countOf(mark.count, "time"),
                             mark.detail.empty() ? "" : ", " + mark.detail));
  }
  return chartRow(lane.title, track, isCovered ? std::to_string(total) : "no log");
}

}  // namespace

std::string timelineCharts(const Report& report) {
  std::set<std::string> nodes;
  std::set<int64_t> times;
  for (const TimelineEntry& entry : report.timeline) {
    if (entry.node.empty()) continue;
    nodes.insert(entry.node);
    times.insert(entry.time);
  }
  for (const LogSpan& log : report.logs) {
    if (log.container != "etcd" || !log.start) continue;
    nodes.insert(log.owner);
    times.insert({*log.start, *log.end});
  }
  if (times.empty()) return "";
  const int64_t end = *times.rbegin();
  const Axis axis{std::clamp(*times.begin(), end - kLongestTimeline, end - kShortestTimeline), end};

  std::string out = fmt::format(
      "<p class=\"faint\">{} to {}. Shading marks the time that a member's logs cover. Outside it, nothing "
      "is "
      "known.{}</p>\n",
      formatMinute({axis.start, 0}), formatMinute({axis.end, 0}),
      *times.begin() < axis.start ? " <code>etcdlint show timeline</code> lists what came earlier." : "");
  for (const std::string& node : nodes) {
    out += "<figure class=\"chart\"><figcaption>" + htmlText(node) + "</figcaption>\n";
    for (const Lane& lane : kLanes) out += laneRow(report, axis, node, lane);
    out += axisRow(axis, 11, 5) + "</figure>\n";
  }
  return out;
}

std::string lifetimeChart(const Report& report) {
  if (report.certificates.empty()) return "";
  const int64_t now = report.referenceTime;
  Axis axis{now, now};
  for (const CertificateLife& life : report.certificates)
    axis = {std::min(axis.start, life.notBefore), std::max(axis.end, life.notAfter)};
  std::string out =
      "<p class=\"faint\">The vertical line marks the time used for the check.</p>\n<figure class=\"chart "
      "lifetimes\">\n";
  for (const CertificateLife& life : report.certificates) {
    const bool isValid = life.notBefore <= now && now <= life.notAfter;
    const std::string dates = formatMinute({life.notBefore, 0}) + " to " + formatMinute({life.notAfter, 0});
    out += chartRow(life.name,
                    bar(axis, life.notBefore, life.notAfter, isValid ? "life" : "life invalid", dates) +
                        bar(axis, now, now, "now", "Time used for the check"),
                    isValid               ? countOf((life.notAfter - now) / kSecondsPerDay, "day") + " left"
                    : now > life.notAfter ? "expired"
                                          : "not yet valid");
  }
  return out + axisRow(axis, 0, 10) + "</figure>\n";
}

}  // namespace etcdlint
