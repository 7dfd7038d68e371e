#pragma once

#include <chrono>
#include <functional>
#include <stdexcept>
#include <string>
#include <thread>

// Polling for the lab's trials. It blocks the calling thread and shares no state.
namespace etcdlint::test {

// Waits until the condition is true. After far longer than etcd needs, it throws, which ends the test.
inline void waitUntil(const std::string& what, const std::function<bool()>& hasHappened) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(40);
  while (!hasHappened()) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("waited in vain until " + what);
    std::this_thread::sleep_for(std::chrono::milliseconds(250));
  }
}

}  // namespace etcdlint::test
