#include "rules/rule_test.h"

#include <algorithm>
#include <array>

#include "rules/strict_map.h"

namespace etcdlint {
namespace {

constexpr Time kYear2000{946'684'800, 0};
constexpr Time kYear2100{4'102'444'800, 0};

TestCertificate readCertificate(const Value& name, const Value& value) {
  const StrictMap map(value, "a test certificate",
                      {"commonName", "hosts", "usage", "authority", "issuer", "notBefore", "notAfter"});
  TestCertificate certificate{name.str(), map.text("issuer"), {}, name.span()};
  CertificateRequest& request = certificate.request;
  request.commonName = map.has("commonName") ? map.text("commonName") : name.str();
  for (const Value& host : map.texts("hosts")) request.hosts.push_back(host.str());
  const std::string usage = map.choice("usage", {"both", "server", "client", "unstated"});
  request.forServer = usage != "client" && usage != "unstated";
  request.forClient = usage != "server" && usage != "unstated";
  request.isAuthority = map.flag("authority");
  request.notBefore = map.time("notBefore").value_or(kYear2000);
  request.notAfter = map.time("notAfter").value_or(kYear2100);
  return certificate;
}

Edit readEdit(const Value& value) {
  const StrictMap map(value, "an edit", {"file", "object", "replace", "with", "patch", "remove", "cut"});
  Edit edit{map.text("file"), map.text("object"), map.text("replace"),  map.text("with"),
            Value(),          map.flag("remove"), value["cut"].asInt(), value.span()};
  if (map.has("patch")) edit.patch = Value::map(map.entries("patch"));
  if (edit.file.empty() == edit.object.empty())
    throw SyntaxError{edit.span, "an edit needs either 'file' or 'object'"};
  if (std::ranges::count(std::array{!edit.replace.empty(), map.has("patch"), edit.remove, edit.cut > 0},
                         true) != 1) {
    throw SyntaxError{edit.span, "an edit needs exactly one of 'replace', 'patch', 'remove' and 'cut'"};
  }
  if (map.has("replace")) map.required("with");
  if (map.has("patch")) map.required("object");
  if (map.has("cut")) map.required("file");
  return edit;
}

ExpectedFinding readExpectation(const Value& value) {
  if (value.isString()) return {value.str(), "", "", "", "", std::nullopt, value.span()};
  const StrictMap map(value, "an expected finding", {"subject", "check", "message", "fix", "at", "severity"});
  return {map.text("subject"), map.text("check"),        map.text("message"), map.text("fix"),
          map.text("at"),      map.severity("severity"), value.span()};
}

}  // namespace

RuleTest readRuleTest(const Value& value) {
  const StrictMap map(value, "a test",
                      {"name", "fixture", "files", "snapshots", "certificates", "edits", "now", "target",
                       "expect", "status"});
  RuleTest test;
  test.span = map.required("name").span();
  test.name = map.text("name");
  test.fixture = map.text("fixture");
  test.files = map.entries("files");
  test.snapshots = map.entries("snapshots");
  if (test.fixture.empty() && test.files.empty() && test.snapshots.empty())
    throw SyntaxError{test.span, "a test needs a 'fixture', 'files' or 'snapshots'"};
  for (const auto& [name, request] : map.entries("certificates"))
    test.certificates.push_back(readCertificate(name, request));
  for (const Value& edit : map.list("edits")) test.edits.push_back(readEdit(edit));
  test.now = map.time("now");
  if (map.has("target")) {
    const StrictMap target(map.required("target"), "a target", {"version", "etcdVersion"});
    test.target = {true, target.text("version"), target.text("etcdVersion")};
  }
  map.required("expect");
  for (const Value& expected : map.list("expect")) test.expect.push_back(readExpectation(expected));
  test.status = map.choice("status", {"passed", "skipped", "not-applicable"});
  if (!test.expect.empty() && map.has("status")) {
    throw SyntaxError{map.required("status").span(),
                      "a test that expects a finding cannot have a 'status', because the rule must fail"};
  }
  if (test.status.empty()) test.status = test.expect.empty() ? "passed" : "failed";
  return test;
}

}  // namespace etcdlint
