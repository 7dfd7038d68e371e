#pragma once

#include <functional>
#include <string>
#include <vector>

#include "distribution/collection.h"
#include "etcdlint/report.h"
#include "evidence/overlay.h"
#include "model/cluster.h"
#include "model/upgrade/requirements.h"

namespace etcdlint {

struct Member;
struct Node;
struct ReadStep;

// Thrown by a step that cannot go on without some evidence, which `Simulation::requirements` then names.
struct LacksEvidence {};

// Where the steps of `admit` are played. A step changes the evidence, and has each state that it passes
// through judged. One that makes no sense throws SyntaxError.
struct Simulation {
  Overlay& overlay;
  std::vector<Collection> collections;  // Those that the model or a rule reads.
  std::function<void()> judge;
  // Whether the last judgement found a fault that keeps this node's member from running.
  std::function<bool(const std::string&)> isKeptDown;

  int number = 0;       // Of the step being played.
  Value argument = {};  // Its argument, which points at it.
  Requirements requirements = {};
  std::vector<Notice> notices = {};

  // Simulates one step. Throws SyntaxError or LacksEvidence.
  void apply(const ReadStep& step);

  [[noreturn]] void fail(const std::string& message) const { throw SyntaxError{argument.span(), message}; }
  // Throws LacksEvidence if the value is unknown or partial.
  void require(const Value& value, const std::string& purpose = "");
  void notice(const char* kind, const Span& span, const std::string& message);

  // The argument's two sides; `form` is what it should look like.
  std::pair<Value, Value> sidesOfArgument(std::string_view form) const;
  const Node& node(const Cluster& cluster, const Value& name);
  // By its name, its node's, its ID in hex or its peer URL.
  const Member& member(const Cluster& cluster, const Value& name);
};

// OpenShift's etcd operator runs here, and has not been told to stand by.
bool isOperatorActive(const Cluster& cluster);

}  // namespace etcdlint
