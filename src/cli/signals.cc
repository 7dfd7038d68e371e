#include "signals.h"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace etcdlint::cli {
namespace {

std::atomic<const char*> doomedFile = nullptr;

void removeAndEnd(int number) {
  if (const char* path = doomedFile) unlink(path);
  std::signal(number, SIG_DFL);
  std::raise(number);
}

void carryOn(int /*number*/) {}

}  // namespace

// A child would inherit SIG_IGN, but not a handler.
void surviveFailedWrites() {
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, carryOn);
}

RemovedOnInterrupt::RemovedOnInterrupt(std::string path) : path_(std::move(path)) {
  doomedFile = path_.c_str();
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(number, removeAndEnd) == SIG_IGN) std::signal(number, SIG_IGN);
  }
}

RemovedOnInterrupt::~RemovedOnInterrupt() { doomedFile = nullptr; }

}  // namespace etcdlint::cli
