#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "source/walk.h"
#include "support/support.h"

namespace etcdlint::test {

std::string readFile(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

Scratch::Scratch() : folder_(testing::TempDir() + "etcdlint-test-XXXXXX") {
  if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("no scratch folder");
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void Scratch::write(const std::string& name, const std::string& bytes) const {
  std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
}

void Scratch::write(const std::string& folder, const MemoryFiles& files) const {
  for (const auto& [name, bytes] : files) write(folder + "/" + name, bytes);
}

Outcome Scratch::run(const std::string& command) const {
  const char* other = std::getenv("ETCDLINT_UNDER_TEST");
  const std::string programs =
      std::filesystem::absolute(other != nullptr ? other : ETCDLINT_PROGRAM).parent_path();
  // A sanitizer's default exit code is 1, which would look like a finding.
  std::string script = "cd '" + folder_ + "'; export ROOT='" ETCDLINT_ROOT "' PATH='" + programs +
                       "':$PATH ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 TSAN_OPTIONS=exitcode=99; "
                       "set -o pipefail; {\n" +
                       command + "\n} </dev/null >.out 2>.err";
  std::string shell = "bash";
  std::string option = "-c";
  const std::array<char*, 4> arguments = {shell.data(), option.data(), script.data(), nullptr};
  pid_t child = 0;
  int status = 0;
  if (posix_spawnp(&child, "bash", nullptr, nullptr, arguments.data(), environ) != 0 ||
      waitpid(child, &status, 0) != child) {
    throw std::runtime_error("bash did not run");
  }
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, readFile(path(".out")), readFile(path(".err"))};
}

void Scratch::expectRuns(const Cases& cases) const {
  expectEachHolds(
      [this](const std::string& command) {
        const Outcome outcome = run(command);
        return outcome.out + outcome.err + "exit " + std::to_string(outcome.code);
      },
      cases);
}

}  // namespace etcdlint::test
