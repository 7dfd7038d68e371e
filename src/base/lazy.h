#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>

// A Lazy computes its value on first use and then keeps it. Copies share the value. Several threads may call
// `get` at once: one of them computes the value while the others wait.
namespace etcdlint {

template <typename T>
class Lazy {
 public:
  Lazy() = default;
  explicit Lazy(std::function<T()> make) : state_(std::make_shared<State>()) {
    state_->make = std::move(make);
  }

  const T& get() const {
    if (!state_->isMade) {
      const std::lock_guard lock(state_->mutex);
      if (!state_->value) state_->value.emplace(state_->make());
      state_->isMade = true;
    }
    return *state_->value;
  }

 private:
  struct State {
    std::mutex mutex;
    std::atomic<bool> isMade = false;
    std::function<T()> make;
    std::optional<T> value;
  };

  std::shared_ptr<State> state_;
};

}  // namespace etcdlint
