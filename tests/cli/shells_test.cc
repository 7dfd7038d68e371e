#include "base/strings.h"
#include "source/walk.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

// Each script prints the completions that its real shell offers for the line in $1, one on each line.
const MemoryFiles kCompletionScripts = {
    {"bash", R"(source ./script
read -ra COMP_WORDS <<<"$1"
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_etcdlint etcdlint "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
printf '%s\n' "${COMPREPLY[@]}")"},
    {"fish", R"(source ./script
complete --do-complete $argv[1] | string split --fields 1 \t)"},
    // zsh completes only in a terminal. The key binding completes, and then prints the line's last word.
    {"zsh", R"(zmodload zsh/zpty
cp script _etcdlint
zpty shell zsh -f -i
zpty -w shell 'fpath=($PWD $fpath); autoload compinit; compinit -u -D; tell() { print "\nGOT=${${(z)BUFFER}[-1]}=END" }; zle -N tell; bindkey ^T tell; print READY$?'
zpty -r shell seen '*READY0*'
zpty -w -n shell "$1"$'\t\C-t'
zpty -r shell seen '*GOT=*=END*'
print -r -- ${${seen##*GOT=}%=END*})"}};

class Completion : public testing::TestWithParam<std::string> {};

TEST_P(Completion, OffersCommandsOptionsChoicesRulesAndFiles) {
  const Scratch scratch;
  scratch.write("ask", kCompletionScripts.at(GetParam()));
  scratch.write("dump.tar.gz", "");
  ASSERT_EQ(scratch.run("etcdlint completion " + GetParam() + " >script").code, 0);
  expectEach(
      [&](const std::string& line) {
        const Outcome outcome =
            scratch.run("HOME=$PWD timeout 60 " + GetParam() + " ask 'etcdlint " + line + "'");
        return std::string(trim(outcome.out)) + outcome.err;
      },
      {{"adm", "admit"},
       {"dum", "dump.tar.gz"},
       {"--fail", "--fail-on"},
       {"dump.tar.gz --format sa", "sarif"},
       {"admit --dra", "--drain"},
       {"admit --format adm", "admission"},
       {"gate --baseline dum", "dump.tar.gz"},
       {"show timel", "timeline"},
       {"show certs dum", "dump.tar.gz"},
       {"explain db-al", "db-alarm"}});
}

INSTANTIATE_TEST_SUITE_P(Shells, Completion, testing::Values("bash", "zsh", "fish"),
                         [](const auto& shell) { return shell.param; });

TEST(Help, EveryCommandHasAnExampleAndIsInTheManualPage) {
  const Scratch scratch;
  const Outcome page = scratch.run("etcdlint reference man | groff -man -ww -Tascii -P-cbou -rLL=300n");
  EXPECT_EQ(page.err, "");
  const std::string commands = scratch.run(R"(etcdlint --help | sed -n 's/^  \([a-z]\+\)  .*/\1/p')").out;
  EXPECT_TRUE(holds(commands, "check\ngate\n"));
  for (const std::string_view name : split(trim(commands), '\n')) {
    const std::string help = scratch.run("etcdlint " + std::string(name) + " --help").out;
    const size_t example = help.find("Example: etcdlint " + std::string(name) + " ");
    ASSERT_NE(example, std::string::npos) << name;
    EXPECT_TRUE(holds(page.out, trim(std::string_view(help).substr(help.find("etcdlint", example)))));
  }
  EXPECT_TRUE(holds(page.out, "--drain NODE"));
  scratch.expectRuns({{"etcdlint --help", "Example: etcdlint "},
                      {"etcdlint --version", "etcdlint " ETCDLINT_VERSION " (commit "}});
}

}  // namespace
}  // namespace etcdlint::test
