#include "base/strings.h"
#include "read/document/decode.h"
#include "read/paste/local_time.h"
#include "read/paste/paste.h"
#include "read/settings/env_file.h"
#include "read/settings/systemd_unit.h"
#include "scan/recognizers.h"
#include "support/support.h"
#include "value/print.h"

namespace etcdlint::test {
namespace {

std::string assignmentsIn(const std::string& text) {
  Problems problems;
  const Value entries = variablesIn(decodeText("etcd.conf", text), problems);
  Strings found;
  for (const Value& entry : entries.items())
    found.push_back(entry["name"].str() + "=" + (entry["value"].isString() ? entry["value"].str() : "?"));
  return join(found, "|") + describeAll(problems);
}

TEST(EnvFile, ReadsWhatSystemdAndShellsDo) {
  expectEach(assignmentsIn,
             {
                 {"#[Member]\nA=\"1\"\n\n  B='two words'\nexport C=3 # why\n", "A=1|B=two words|C=3"},
                 {"\xEF\xBB\xBF"
                  "A=1\r\n[Cluster]\r\n;B=2\r\nC = x y \r\nD=",
                  "A=1|C=x y|D="},
                 {"A=\"a=1,\\\nb=2\"\nB=x,\\\ny\n", "A=a=1,b=2|B=x,y"},
                 {"# caf\xE9\nA=http://x/#y\nB=caf\xE9\n", "A=http://x/#y|B=caf\xE9"},
                 {"A=${HOST}\nB='$x'\n", "A=?|B=$x"},
             });
  expectEachHolds(assignmentsIn,
                  {{"A=1\nB=\"open\nC=3\n", "etcd.conf:2:3: this value has a quote that is not closed"}});
}

std::string commandOfUnits(const Strings& texts, bool mayBeMore = false) {
  Service service;
  for (const std::string& text : texts) applyUnit(decodeText("etcd.service", text), "etcd", service);
  Strings words;
  for (const Value& word : expandCommand(service.command, service.variables, mayBeMore))
    words.push_back(word.str());
  for (const Value& file : service.environmentFiles) words.push_back("<" + file.str());
  return join(words, "|");
}

TEST(SystemdUnit, SplitsAndExpandsItsCommand) {
  expectEach(
      [](const std::string& text) { return commandOfUnits({"[Unit]\nExecStart=no\n[Service]\n" + text}); },
      {
          {"ExecStart=-/bin/etcd --name \"a b\" \\\n# --old \\\n  --x='1'", "/bin/etcd|--name|a b|--x=1"},
          {"Environment=\"ARGS=--a --b\" N=x\nExecStart=etcd $ARGS --name=${N} $NONE --y=${NONE}",
           "etcd|--a|--b|--name=x|--y="},
          {"Environment=N=%H\nEnvironmentFile=-/etc/default/%p\nExecStart=etcd --name=${N}",
           "etcd|--name=$(N)|<-/etc/default/etcd"},
          {R"(ExecStart=/bin/sh -c "etcd --name=\"a\"")", R"(/bin/sh|-c|etcd --name="a")"},
          {"ExecStart=etcd --a \\", "etcd|--a"},
      });
  EXPECT_EQ(commandOfUnits({"[Service]\nExecStart=etcd $ARGS"}, true), "etcd|$(ARGS)");
}

TEST(SystemdUnit, ADropInAddsToItOrResetsIt) {
  EXPECT_EQ(commandOfUnits({"[Service]\nEnvironment=A=1 B=1\nEnvironmentFile=/a\nExecStart=etcd --old",
                            "[Service]\nEnvironment=B=2\nEnvironmentFile=\nEnvironmentFile=/"
                            "b\nExecStart=\nExecStart=etcd ${A}${B}"}),
            "etcd|12|</b");
}

TEST(LocalTime, AnAmbiguousZoneGivesARange) {
  expectEach(
      [](const std::string& zone) {
        const auto range = parseLocalTime("2018-02-08 12:00:00", zone);
        return formatRfc3339(range->earliest).substr(8, 8) + " " + formatRfc3339(range->latest).substr(8, 8);
      },
      {{"CET", "08T11:00 08T11:00"},
       {"-03", "08T15:00 08T15:00"},
       {"+0530", "08T06:30 08T06:30"},
       {"CST", "08T04:00 08T18:00"},
       {"XYZ", "07T22:00 09T00:00"}});
}

std::string masterFactsIn(const std::string& text) {
  Problems problems;
  const Lines lines(decodeText("status.txt", text));
  Strings found;
  for (const Piece& piece : splitPaste(lines, pieceReadersOf(rowsOf<ByPiece>(recognizers())), problems)) {
    for (const Value& fact : piece.reader == readMasterFacts ? piece.content.items() : Values()) {
      const Value time = fact["modified"].isNull() ? fact["latestStart"] : fact["modified"];
      found.push_back(fact["host"].str() + (fact["modified"].isNull() ? " started " : " changed ") +
                      formatRfc3339(time.asTime()).substr(11, 5));
    }
  }
  return join(found, "|") + describeAll(problems);
}

TEST(MasterFacts, ReadsStatusesInEveryLanguageAndWrapping) {
  const std::string title = "● origin-master-api.service - Master API\n   Loaded: loaded (/x; enabled)\n";
  const auto active = [](const std::string& weekday) {
    return "   Active: active (running) since " + weekday + " 2018-02-08 10:12:01 CET; 2 days ago";
  };
  for (const std::string weekday : {"Thu", "Do", "jeu.", "czw", "Чт", "木", "四"})
    EXPECT_EQ(masterFactsIn(title + active(weekday)), " started 09:12") << weekday;
  expectEach(masterFactsIn,
             {
                 {"a | SUCCESS | rc=0 >>\n" + title + active("Do") +
                      "\n\nb.example.com | CHANGED | rc=0 >>\n" + active("Do"),
                  "a started 09:12|b.example.com started 09:12"},
                 {"a | CHANGED | rc=0 | (stdout) * origin-master.service - Master\\n" + active("Thu"),
                  "a started 09:12"},
                 {"ok: [a] => {\n  \"msg\": [\n  \"● origin-master.service - Master\",\n  \"" +
                      active("Thu") + "\"\n  ]\n}",
                  "a started 09:12"},
                 {title + active("Thu") +
                      "\n Main PID: 7 (openshift)\n\nfévr. 08 10:12:02 m2 origin-master-api[7]: up",
                  "m2 started 09:12"},
                 {"● etcd.service - Etcd\n   Loaded: loaded (/x)\n" + active("Thu"), ""},
                 {"a | FAILED | rc=3 >>\n" + title +
                      "   Active: inactive (dead) since Thu 2018-02-08 10:12:01 CET; 2 days ago",
                  ""},
                 {"  File: ‘/etc/origin/master/master-config.yaml’\n  Size: 6412\nAccess: 2018-02-09 "
                  "08:00:00.1 +0100\nModify: 2018-02-08 10:20:00.1 +0100",
                  " changed 09:20"},
                 {"  File: /etc/hosts\nModify: 2018-02-08 10:20:00.1 +0100", ""},
             });
}

}  // namespace
}  // namespace etcdlint::test
