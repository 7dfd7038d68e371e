#pragma once

#include <optional>
#include <string>
#include <vector>

#include "etcdlint/report.h"
#include "model/upgrade/target.h"
#include "value/value.h"

// A test inside a rule's file. docs/writing-rules.md describes each part.
namespace etcdlint {

struct CertificateRequest {
  std::string commonName;
  std::vector<std::string> hosts;  // An address becomes an IP SAN; "DNS:" in front forces a name.
  bool forServer = true;           // With neither usage, the certificate has no such extension.
  bool forClient = true;
  bool isAuthority = false;
  Time notBefore;
  Time notAfter;
};

struct TestCertificate {
  std::string name;
  std::string issuer;  // An earlier one's name; empty if it signs itself.
  CertificateRequest request;
  Span span;
};

struct Edit {
  std::string file;    // A glob; empty if `object` is given.
  std::string object;  // A glob on KIND/NAME or KIND/NAMESPACE/NAME.
  std::string replace;
  std::string with;
  Value patch;
  bool remove = false;
  int64_t cut = 0;
  Span span;
};

// What is not given may be anything.
struct ExpectedFinding {
  std::string subject;
  std::string check;
  std::string message;  // A part of it.
  std::string fix;      // The same.
  std::string at;       // A part of the line at one of its locations.
  std::optional<Severity> severity;
  Span span;
};

struct RuleTest {
  std::string name;
  Span span;
  std::string fixture;
  Entries files;
  Entries snapshots;
  std::vector<TestCertificate> certificates;
  std::vector<Edit> edits;
  std::optional<Time> now;
  Goal target;
  std::vector<ExpectedFinding> expect;
  std::string status;
};

// Throws SyntaxError.
RuleTest readRuleTest(const Value& value);

}  // namespace etcdlint
