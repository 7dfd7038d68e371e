#include "fuzz/whole_check.h"

#include "base/strings.h"
#include "base/utf8.h"
#include "engine/run.h"
#include "engine/views.h"
#include "evidence/evidence.h"
#include "evidence/overlay.h"
#include "fuzz/changes.h"
#include "fuzz/targets.h"
#include "read/document/decode.h"
#include "report/formats.h"
#include "scan/gather.h"
#include "source/walk.h"

namespace etcdlint::fuzz {
namespace {

void requireInside(const MemoryFiles& files, const std::string& name, int line, int column) {
  const auto file = files.find(name);
  if (file == files.end() || name.ends_with(".gz")) return;
  const TextPtr text = decodeText(name, file->second);
  const std::vector<std::string_view> lines = split(text->bytes(), '\n');
  require(line == 0 || (std::cmp_less_equal(line, lines.size()) &&
                        std::cmp_less_equal(column, lines[line - 1].size() + 1)),
          placeText(name, line, column) + " lies outside its file");
}

void requireHarmless(const std::string& output) {
  require(!contains(output, "\x1b") && isValidUtf8(output), "an output has an escape or is not UTF-8");
}

}  // namespace

void fuzzCheck(std::string_view changes) {
  static const LoadedRules rules = loadRules({});
  const MemoryFiles files = filesOfChanges(changes);
  const SharedState state = gather(files, inputPlanOf(rules.rules));
  const Report report = runRules(rules, state, {{"input"}, 1'748'857'200});
  for (const Problem& problem : report.problems) {
    require(!problem.file.starts_with("<built-in>"), describe(problem));
    requireInside(files, problem.file, problem.line, problem.column);
  }
  for (const Finding& finding : report.findings) {
    for (const Location& place : finding.locations)
      requireInside(files, place.file, place.line, place.column);
  }
  requireHarmless(
      render(report, static_cast<Format>(changes.size() % (static_cast<size_t>(Format::Html) + 1))));
  const View view = static_cast<View>(changes.size() % (static_cast<size_t>(View::Inputs) + 1));
  const Overlay overlay(state);
  requireHarmless(renderViewAsText(tableOf(view, Cluster(overlay), {report.referenceTime, 0})));
}

}  // namespace etcdlint::fuzz
