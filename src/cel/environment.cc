#include "cel/environment.h"

#include <algorithm>

namespace etcdlint::cel {
namespace {

constexpr size_t kMostCheckSteps = 200'000;
constexpr size_t kMostErrors = 20;
constexpr size_t kMostReports = 200;  // Repeats count too, because a suggestion takes time to find.

}  // namespace

Environment::Environment(const Host& host) : host_(&host) {}

void Environment::define(const std::string& name, Checked value) {
  if (frames_.empty() || frames_.back().use_count() > 1) frames_.push_back(std::make_shared<Frame>());
  (*frames_.back())[name] = std::move(value);
}

void Environment::declare(const std::string& name, Type type) {
  Checked value;
  value.type = std::move(type);
  value.path = newPath();
  define(name, std::move(value));
}

const Checked* Environment::find(const std::string& name) const {
  for (size_t i = frames_.size(); i-- > 0;) {
    if (const auto found = frames_[i]->find(name); found != frames_[i]->end()) return &found->second;
  }
  return nullptr;
}

std::vector<std::string> Environment::names() const {
  std::set<std::string> names;
  for (const auto& frame : frames_) {
    for (const auto& [name, value] : *frame) names.insert(name);
  }
  return {names.begin(), names.end()};
}

void Environment::assume(const Paths& guards) {
  if (guards.empty() || !isWithinBudget()) return;
  auto all = std::make_shared<Paths>(*guards_);
  addAll(*all, guards);
  charge(all->size());
  guards_ = std::move(all);
}

std::string Environment::newPath() const { return "#" + std::to_string(++shared_->paths); }

void Environment::charge(size_t steps) const { shared_->steps += steps; }

bool Environment::isWithinBudget() const { return shared_->steps < kMostCheckSteps; }

void Environment::report(const SyntaxError& error) const {
  const auto isRepeat = [&error](const SyntaxError& known) {
    return known.message == error.message && problemAt(known) == problemAt(error);
  };
  if (wantsMoreErrors() && std::ranges::none_of(shared_->errors, isRepeat)) shared_->errors.push_back(error);
  ++shared_->reports;
}

bool Environment::wantsMoreErrors() const {
  return shared_->errors.size() < kMostErrors && shared_->reports < kMostReports;
}

}  // namespace etcdlint::cel
