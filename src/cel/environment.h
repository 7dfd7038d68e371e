#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "cel/functions.h"
#include "cel/null_flow.h"
#include "value/record.h"

// The names and guards that are in force where an expression is checked, and the type errors found so far.
// An Environment and all its copies belong to one thread.

namespace etcdlint::cel {

// What a program offers to its expressions, besides variables and the library.
struct Host {
  Schema schema;
  Library functions;  // Only their signatures are used.
  VocabularyPtr flags;
};

// A copy is cheap. It has its own names and guards from then on, but shares the list of errors.
class Environment {
 public:
  // `host` must outlive the environment.
  explicit Environment(const Host& host);

  const Host& host() const { return *host_; }

  // The name may hold dots.
  void define(const std::string& name, Checked value);
  // Defines a name for a value of which only the type is known.
  void declare(const std::string& name, Type type);
  const Checked* find(const std::string& name) const;
  std::vector<std::string> names() const;

  void assume(const Paths& guards);
  const Paths& guards() const { return *guards_; }

  // Returns a path that differs from every other.
  std::string newPath() const;

  // Counts work on guards. Once a rule has caused too much of it, the checker treats every value as `dyn`.
  void charge(size_t steps) const;
  bool isWithinBudget() const;

  // Records a type error, unless it is a repeat or there are many already.
  void report(const SyntaxError& error) const;
  bool wantsMoreErrors() const;
  const std::vector<SyntaxError>& errors() const { return shared_->errors; }

 private:
  struct Shared {
    std::vector<SyntaxError> errors;
    size_t reports = 0;
    size_t paths = 0;
    size_t steps = 0;
  };
  using Frame = std::map<std::string, Checked>;

  const Host* host_;
  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
  std::vector<std::shared_ptr<Frame>>
      frames_;  // The innermost is last. A frame that is shared never changes.
  std::shared_ptr<const Paths> guards_ = std::make_shared<Paths>();
};

}  // namespace etcdlint::cel
