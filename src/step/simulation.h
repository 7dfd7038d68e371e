#pragma once

#include <functional>
#include <string>
#include <vector>

#include "distribution/collection.h"
#include "etcdlint/report.h"
#include "evidence/overlay.h"
#include "model/cluster.h"
#include "model/upgrade/requirements.h"

// A Simulation applies the steps of `admit` to an Overlay, one at a time. It belongs to the thread that owns
// that Overlay.
namespace etcdlint {

struct Member;
struct Node;
struct ReadStep;

// Thrown by a step that cannot continue without some evidence. `Simulation::requirements` names that
// evidence.
struct LacksEvidence {};

// The state that the steps share. A step changes the overlay, and calls `judge` for each state that it passes
// through. An invalid step throws SyntaxError.
struct Simulation {
  Overlay& overlay;
  std::vector<Collection> collections;  // The collections that the model or a rule reads.
  // Runs the rules on the current state.
  std::function<void()> judge;
  // Returns whether the last call of `judge` found a fault that prevents this node's member from running.
  std::function<bool(const std::string&)> isKeptDown;

  int number = 0;       // The number of the current step, from 1.
  Value argument = {};  // The current step's argument. Its span locates the step in messages.
  Requirements requirements = {};
  std::vector<Notice> notices = {};

  // Simulates one step. Throws SyntaxError or LacksEvidence.
  void apply(const ReadStep& step);

  [[noreturn]] void fail(const std::string& message) const { throw SyntaxError{argument.span(), message}; }
  // Throws LacksEvidence if the value is unknown or partial.
  void require(const Value& value, const std::string& purpose = "");
  void notice(const char* kind, const Span& span, const std::string& message);

  // Splits the argument at its first '='. `form`, such as "NODE=IP", is used in the error if that fails.
  std::pair<Value, Value> sidesOfArgument(std::string_view form) const;
  // Returns the control-plane node with this name. Throws SyntaxError or LacksEvidence if there is none.
  const Node& node(const Cluster& cluster, const Value& name);
  // Returns the member with this name, node name, hex ID or peer URL. Throws SyntaxError or LacksEvidence
  // unless exactly one matches.
  const Member& member(const Cluster& cluster, const Value& name);
};

// Returns whether the cluster has OpenShift's etcd operator and its managementState is Managed or not set.
bool isOperatorActive(const Cluster& cluster);

}  // namespace etcdlint
