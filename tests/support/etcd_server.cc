#include "support/etcd_server.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace etcdlint::test {

std::string EtcdServer::unusedUrl() {
  const int descriptor = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  EXPECT_TRUE(bind(descriptor, generic, size) == 0 && getsockname(descriptor, generic, &size) == 0);
  close(descriptor);
  return "http://127.0.0.1:" + std::to_string(ntohs(address.sin_port));
}

EtcdServer::EtcdServer(const Scratch& scratch, const Strings& flags) {
  const std::string peerUrl = unusedUrl();
  Strings words = {"etcd",
                   "--name=first",
                   "--data-dir=" + scratch.path("data"),
                   "--listen-client-urls=" + clientUrl_,
                   "--advertise-client-urls=" + clientUrl_,
                   "--listen-peer-urls=" + peerUrl,
                   "--initial-advertise-peer-urls=" + peerUrl,
                   "--initial-cluster=first=" + peerUrl};
  words.insert(words.end(), flags.begin(), flags.end());
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, scratch.path("etcd.log").c_str(),
                                   O_WRONLY | O_CREAT, 0600);
  const int error = posix_spawnp(&process_, "etcd", &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::runtime_error("etcd did not start; ci/test installs it");
  EXPECT_EQ(scratch.run(etcdctl() + "--command-timeout 30s --dial-timeout 30s put ready yes").code, 0)
      << readFile(scratch.path("etcd.log"));
}

EtcdServer::~EtcdServer() {
  kill(process_, SIGKILL);
  waitpid(process_, nullptr, 0);
}

}  // namespace etcdlint::test
