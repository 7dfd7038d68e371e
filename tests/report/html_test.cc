#include <fmt/core.h>

#include "ruletest/test_input.h"
#include "support/reports.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

// Opens the report in headless Chromium, in a frame of this width, and returns the value of a JavaScript
// expression. In the expression, `d` is the document and `all(selector)` returns the texts of elements.
std::string inBrowser(const Report& report, int width, bool isDark, const std::string& expression) {
  const Scratch scratch;
  scratch.write("report.html", render(report, Format::Html));
  scratch.write(
      "frame.html",
      fmt::format(
          R"(<meta charset=utf-8><iframe src=report.html style="width:{}px;height:800px;border:0"></iframe><script>
onload = () => {{
  const d = frames[0].document, all = s => [...d.querySelectorAll(s)].map(e => e.textContent);
  document.body.textContent = '@@' + ({}) + '@@';
}}</script>)",
          width, expression));
  const Outcome outcome =
      scratch.run(fmt::format("timeout 120 chromium --headless --no-sandbox --disable-gpu "
                              "--user-data-dir=$PWD/profile --allow-file-access-from-files "
                              "--disable-background-networking --host-resolver-rules='MAP * ~NOTFOUND' "
                              "--blink-settings=preferredColorScheme={} --dump-dom frame.html",
                              isDark ? 0 : 1));
  const size_t begin = outcome.out.find("@@");
  return begin == std::string::npos ? outcome.err
                                    : outcome.out.substr(begin + 2, outcome.out.rfind("@@") - begin - 2);
}

TEST(HtmlReport, ShowsEveryPartWithNoOtherFile) {
  EXPECT_EQ(inBrowser(checkFiles(builtInFixture("address-changed")), 1200, false,
                      "[all('h1'), all('h2'), all('td.error'), all('figcaption'), "
                      "all('.mark.refusal').length, all('.life').length, "
                      "all('[src], [href], script').length].join('|')"),
            "master-2's address is 10.0.0.66, but its peer URL in the member list has 10.0.0.12|"
            "Nodes,Findings, causes first,Timeline,Certificate lifetimes,Logs searched,Not checked|"
            "✗ 10.0.0.12,✗ 10.0.0.12,✗ unreachable|master-0,master-1,master-2|6|12|0");
}

TEST(HtmlReport, FitsAPhoneInLightAndDark) {
  const Report report = checkFiles(builtInFixture("address-changed"));
  const std::string look =
      "[getComputedStyle(d.body).backgroundColor, [...d.querySelectorAll('body *')].filter(e => "
      "e.getBoundingClientRect().right > 360).length].join('|')";
  EXPECT_EQ(inBrowser(report, 360, false, look), "rgb(255, 255, 255)|0");
  EXPECT_EQ(inBrowser(report, 360, true, look), "rgb(20, 23, 27)|0");
}

TEST(HtmlReport, InputStaysText) {
  EXPECT_EQ(inBrowser(hostileReport(), 1200, false,
                      "[all('script').length, all('h1')[0].slice(9, 24).replace('>', ' '), all('h1 *, td *, "
                      "pre b').length].join('|')"),
            "0|script alert(1)|0");
}

TEST(HtmlReport, AnIncompleteCheckIsNotGreen) {
  EXPECT_TRUE(holds(render(checkFiles(builtInFixture("healthy")), Format::Html), R"(<header class="good">)"));
  EXPECT_TRUE(holds(render(checkFiles({}), Format::Html), R"(<header class="warning">)"));
}

}  // namespace

}  // namespace etcdlint::test
