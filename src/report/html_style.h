#pragma once

#include <string_view>

// The style sheet of the HTML report. It is a constant, so any thread may read it.
namespace etcdlint {

inline constexpr std::string_view kHtmlStyle = R"(
:root { color-scheme: light dark; --page: #fff; --panel: #f4f5f7; --line: #d3d7dd; --ink: #1b1f24;
  --faint: #59626e; --error: #b3261e; --warning: #8a5a00; --note: #1d5fbf; --good: #1a7336;
  --mark: #ffe08a; --shade: #dde5f1; }
@media (prefers-color-scheme: dark) { :root { --page: #14171b; --panel: #1e2329; --line: #3a424c;
  --ink: #e4e8ed; --faint: #9ca7b4; --error: #ff8a80; --warning: #f0c05a; --note: #82b4ff;
  --good: #6fd08c; --mark: #5c4a10; --shade: #2c3949; } }
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 1.5rem 1rem 3rem; max-width: 68rem; background: var(--page);
  color: var(--ink); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; line-height: 1.25; margin: 0 0 .4rem; }
h2 { font-size: 1.1rem; margin: 2rem 0 .6rem; }
h3 { font-size: 1rem; margin: 0 0 .5rem; }
p { margin: .35rem 0; }
code, pre { font: 13px/1.45 ui-monospace, monospace; }
pre { margin: .15rem 0; padding: .35rem .6rem; background: var(--page); border: 1px solid var(--line);
  border-radius: 4px; white-space: pre-wrap; }
mark { background: var(--mark); color: inherit; }
ul { margin: .3rem 0; padding-left: 1.2rem; }
li { margin: .25rem 0; }
.error { --tone: var(--error); } .warning { --tone: var(--warning); }
.note { --tone: var(--note); } .good { --tone: var(--good); }
.faint, .place { color: var(--faint); }
.tag, td.error, td.warning, td.good { color: var(--tone); }
.tag, td.error, td.warning { font-weight: 600; }
header, article { border-left: 4px solid var(--tone); background: var(--panel); border-radius: 4px;
  padding: .8rem 1rem; margin-bottom: .9rem; }
.evidence { margin: .5rem 0; }
summary { cursor: pointer; }
.symptom { margin: .3rem 0 .3rem calc(var(--depth) * .8rem); }
.symptom[open] { padding-bottom: .3rem; border-bottom: 1px solid var(--line); }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; min-width: 100%; }
th, td { text-align: left; padding: .35rem .9rem .35rem 0; border-bottom: 1px solid var(--line);
  white-space: nowrap; }
th { font-size: .75rem; color: var(--faint); }
.chart { margin: .8rem 0 1.2rem; font-size: 13px; }
figcaption { font-weight: 600; font-size: 15px; }
.row { display: grid; grid-template-columns: 6.5rem 1fr 3rem; gap: 0 .6rem; align-items: center;
  margin: 2px 0; }
.lifetimes .row { grid-template-columns: minmax(8rem, 2fr) 3fr 6.5rem; }
.figure { text-align: right; color: var(--faint); font-variant-numeric: tabular-nums; }
.track { position: relative; height: 16px; background: var(--panel); }
.track i { position: absolute; top: 0; bottom: 0; min-width: 2px; }
.covered { background: var(--shade); }
.track .mark { min-width: 4px; margin-left: -2px; top: 2px; bottom: 2px; background: var(--note); }
.track .election, .track .slow-disk { background: var(--warning); }
.track .slow-request { background: var(--faint); }
.track .life { top: 4px; bottom: 4px; background: var(--good); }
.track .refusal, .track .invalid { background: var(--error); }
.now { background: var(--ink); }
.axis { display: flex; justify-content: space-between; color: var(--faint); white-space: nowrap; }
@media (max-width: 40rem) {
  .lifetimes .row { grid-template-columns: 1fr 6.5rem; }
  .lifetimes .row > :first-child { grid-column: 1 / -1; }
  header, article { padding: .6rem; }
  h1 { font-size: 1.2rem; }
  table, tbody { display: block; }
  tr { display: grid; grid-template-columns: repeat(3, 1fr); padding: .4rem 0;
    border-bottom: 1px solid var(--line); }
  tr:first-child { display: none; }
  td { border: 0; padding: .15rem .4rem .15rem 0; white-space: normal; }
  td:first-child { grid-column: 1 / -1; font-weight: 600; }
  td:last-child { grid-column: 1 / -1; }
  .axis > :nth-child(2) { display: none; }
  td + td::before { content: attr(data-title); display: block; font-size: .7rem; font-weight: 400;
    color: var(--faint); }
}
)";

}  // namespace etcdlint
