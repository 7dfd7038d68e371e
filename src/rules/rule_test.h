#pragma once

#include <optional>
#include <string>
#include <vector>

#include "etcdlint/report.h"
#include "model/upgrade/target.h"
#include "value/value.h"

// The tests inside a rule's file; docs/writing-rules.md describes each key. These are plain values, which
// threads may share once they are read.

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
  std::string issuer;  // An earlier certificate's name; empty if it is self-signed.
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

// A finding that a test expects. An empty field matches anything.
struct ExpectedFinding {
  std::string subject;
  std::string check;
  std::string message;  // A substring of the message.
  std::string fix;      // A substring of the fix.
  std::string at;       // A substring of the line at one of its locations.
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

// Reads one item of `tests`. Throws SyntaxError.
RuleTest readRuleTest(const Value& value);

}  // namespace etcdlint
