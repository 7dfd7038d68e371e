#include "base/strings.h"
#include "read/shell/shell_trace.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

shell::Trace traceOf(const std::string& script) {
  return shell::traceScript(Text::file("script", script), {{{"SET", Value::string("a b")}}, false}, false,
                            {"etcd"});
}

std::string undefinedIn(const std::string& script) {
  const shell::Trace trace = traceOf("set -euo pipefail\n" + script);
  Strings names;
  for (const shell::Read& read : trace.reads) {
    if (!read.isDefined.isTrue()) names.push_back(read.name.str() + (read.isDefined.isUnknown() ? "?" : ""));
  }
  return trace.isUnderstood ? join(names, " ") : "not understood";
}

std::string callIn(const std::string& script) {
  const shell::Trace trace = traceOf(script);
  Strings words;
  for (const shell::Call& call : trace.calls) {
    for (const shell::Argument& argument : call.arguments)
      words.push_back(argument.text.str() + (argument.isWhole ? "" : "…"));
  }
  return join(words, "|");
}

TEST(Shell, FindsReadsOfUndefinedVariables) {
  expectEach(undefinedIn, {{"echo $A \"${B}\" $SET", "A B"},
                           {"echo ${A?gone}", "A"},
                           {"echo $A; A=1", "A"},
                           {"X=$(cat \\\n $A)", "A"},
                           {"cat <<EOF\n$A\nEOF", "A"},
                           {"case $SET in\n a) echo $A ;;\n *) ;;\nesac", "A"},
                           {"A=1 true; echo $A", "A"}});
}

TEST(Shell, IgnoresUsesThatAreNotUndefinedReads) {
  for (const std::string script :
       {"echo '$A' \\$B # $C", "echo ${A:-x} ${B-} ${C:+y}", "  A=1\necho $A", "export A=$(date)\necho $A",
        "echo $(uuidgen) $1 $? $HOSTNAME $((1 + 2))", "cat <<'EOF'\n$A\nEOF",
        "for A in 1 2; do echo $A; done", "read -r A B < f; echo $A $B", "f() { echo $A; }\nA=1\nf",
        "if [[ -v A ]]; then echo $A; fi", "set +u; echo $A", ": ${A:=1}; echo $A"}) {
    EXPECT_EQ(undefinedIn(script), "") << script;
  }
}

TEST(Shell, WhatItCannotFollowIsUnknown) {
  expectEach(undefinedIn, {{"source ./env; echo $A", "A?"},
                           {"echo \"open", "not understood"},
                           {"if true; then", "not understood"},
                           {"echo " + replaceAll(std::string(500, '('), "(", "$("), "not understood"}});
}

TEST(Shell, RecordsOnlyTheArgumentsOfEtcd) {
  expectEach(callIn,
             {{"helper --name=x\nexec nice -n -19 ionice -c2 -n0 etcd \\\n --a=1 || mv a b", "etcd|--a=1"},
              {"D=/x; /usr/bin/etcd --d=${D}/y \"$SET\" $SET", "/usr/bin/etcd|--d=/x/y|a b|a|b"},
              {"etcd --c=pre$(discover) >log 2>&1", "etcd|--c=pre…"},
              {"if a; then N=1; else N=2; fi; etcd --n=$N", "etcd|--n=…"},
              {"echo etcd --a", ""}});
}

TEST(Shell, OnlyExportedVariablesReachEtcd) {
  const shell::Trace trace = traceOf("A=1; export B=2; C=3; export C; D=4 etcd");
  Strings names;
  for (const auto& [name, value] : trace.calls.at(0).environment.variables) names.push_back(name);
  EXPECT_EQ(names, (Strings{"B", "C", "D", "SET"}));
}

}  // namespace
}  // namespace etcdlint::test
