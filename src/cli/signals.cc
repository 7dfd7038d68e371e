#include "signals.h"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace etcdlint::cli {
namespace {

std::atomic<const char*> fileToRemove = nullptr;

void removeAndExit(int number) {
  if (const char* path = fileToRemove) unlink(path);
  std::signal(number, SIG_DFL);
  std::raise(number);
}

void doNothing(int /*number*/) {}

}  // namespace

// This installs a handler rather than SIG_IGN, because a child process would inherit SIG_IGN.
void surviveFailedWrites() {
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, doNothing);
}

RemovedOnInterrupt::RemovedOnInterrupt(std::string path) : path_(std::move(path)) {
  fileToRemove = path_.c_str();
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(number, removeAndExit) == SIG_IGN) std::signal(number, SIG_IGN);
  }
}

RemovedOnInterrupt::~RemovedOnInterrupt() { fileToRemove = nullptr; }

}  // namespace etcdlint::cli
