#include "lab/machine.h"

#include <fmt/format.h>

#include <ctime>

#include "base/strings.h"
#include "lab/waiting.h"

namespace etcdlint::test {
namespace {

constexpr std::string_view kEtcdManifest = R"(apiVersion: v1
kind: Pod
metadata:
  name: etcd
  namespace: kube-system
  labels: {{component: etcd, tier: control-plane}}
spec:
  hostNetwork: true
  containers:
  - name: etcd
    image: registry.example.com/etcd:{}-0
    command:
{}    env:
{}    volumeMounts:
    - {{name: data, mountPath: /var/lib/etcd}}
    - {{name: certs, mountPath: /etc/kubernetes/pki/etcd}}
  volumes:
  - {{name: data, hostPath: {{path: /var/lib/etcd}}}}
  - {{name: certs, hostPath: {{path: /etc/kubernetes/pki/etcd}}}}
)";

constexpr std::string_view kApiServerManifest = R"(apiVersion: v1
kind: Pod
metadata:
  name: kube-apiserver
  namespace: kube-system
spec:
  hostNetwork: true
  containers:
  - name: kube-apiserver
    image: registry.example.com/kube-apiserver:v1.21.14
    command:
    - kube-apiserver
    - --etcd-servers={}
    - --etcd-cafile=/etc/kubernetes/pki/etcd/ca.crt
    - --etcd-certfile=/etc/kubernetes/pki/etcd/apiserver.crt
    - --etcd-keyfile=/etc/kubernetes/pki/etcd/apiserver.key
    volumeMounts:
    - {{name: certs, mountPath: /etc/kubernetes/pki}}
  volumes:
  - {{name: certs, hostPath: {{path: /etc/kubernetes/pki}}}}
)";

const std::string kPki = "/etc/kubernetes/pki/etcd/";

}  // namespace

Strings EtcdPod::command() const {
  Strings words = {"etcd"};
  for (const auto& [name, value] : flags) words.push_back("--" + name + "=" + value);
  if (script.empty()) return words;
  return {"/bin/bash", "-c", fmt::format("{}\nexec {}", script, fmt::join(words, " "))};
}

std::string EtcdPod::manifest(const std::string& etcdVersion) const {
  std::string words;
  for (const std::string& word : command()) words += fmt::format("    - {:?}\n", word);
  std::string environment;
  for (const auto& [name, value] : variables)
    environment += fmt::format("    - {{name: {}, value: {:?}}}\n", name, value);
  return fmt::format(kEtcdManifest, etcdVersion, words, environment);
}

Time daysFromNow(int days) { return {std::time(nullptr) + days * kSecondsPerDay}; }

CertificateRequest requestFor(const std::string& commonName, const Strings& hosts) {
  return {
      .commonName = commonName, .hosts = hosts, .notBefore = daysFromNow(-1), .notAfter = daysFromNow(365)};
}

Credential newAuthority() {
  return makeCertificate({"etcd-ca", {}, false, false, true, daysFromNow(-400), daysFromNow(3650)}, nullptr);
}

Machine::Machine(const Site& site, std::string name, std::string address)
    : pod{{{"name", name},
           {"data-dir", "/var/lib/etcd"},
           {"logger", site.logger},
           // This is the default from etcd 3.5. Without it, a member that restarts may take the leadership
           // from cp-1, and the trials need cp-1 to lead.
           {"pre-vote", "true"},
           {"cert-file", kPki + "server.crt"},
           {"key-file", kPki + "server.key"},
           {"trusted-ca-file", kPki + "ca.crt"},
           {"client-cert-auth", "true"},
           {"peer-cert-file", kPki + "peer.crt"},
           {"peer-key-file", kPki + "peer.key"},
           {"peer-trusted-ca-file", kPki + "ca.crt"},
           {"peer-client-cert-auth", "true"}}},
      site_(&site),
      name_(std::move(name)),
      address_(std::move(address)) {
  site.network.plugIn(name_, address_);
  setUrls();
  write("/etc/hosts", "127.0.0.1 localhost\n");
  write("/etc/resolv.conf", "nameserver 127.0.0.1\n");
  write(kPki + "ca.crt", site.authority.certificate);
  issue("peer", usualRequest());
  issue("server", usualRequest());
  issue("apiserver", requestFor("kube-apiserver-etcd-client", {}));
  wipeData();
}

CertificateRequest Machine::usualRequest() const {
  return requestFor(name_, {name_, "localhost", address_, "127.0.0.1"});
}

void Machine::issue(const std::string& name, const CertificateRequest& request,
                    const Credential* issuer) const {
  const Credential made = makeCertificate(request, issuer != nullptr ? issuer : &site_->authority);
  write(kPki + name + ".crt", made.certificate);
  write(kPki + name + ".key", made.key);
}

void Machine::write(const std::string& path, const std::string& bytes) const {
  site_->scratch.write(name_ + path, bytes);
}

void Machine::writeManifest() const {
  write("/etc/kubernetes/manifests/etcd.yaml", pod.manifest(site_->etcdVersion));
}

void Machine::writeApiServer(const std::string& etcdServers) const {
  write("/etc/kubernetes/manifests/kube-apiserver.yaml", fmt::format(kApiServerManifest, etcdServers));
}

void Machine::moveTo(const std::string& address) {
  pod.flags["initial-cluster"] = replaceAll(pod.flags["initial-cluster"], address_, address);
  address_ = address;
  site_->network.readdress(name_, address_);
  setUrls();
}

void Machine::start() {
  stop();
  earlierLog_ += log().size();
  writeManifest();
  Strings words = {"env"};
  for (const auto& [name, value] : pod.variables) words.push_back(name + "=" + value);
  std::ranges::copy(pod.command(), std::back_inserter(words));
  etcd_.emplace(site_->network.on(name_, site_->scratch.path(name_), words),
                site_->scratch.path("logs/" + name_ + ".log"));
}

void Machine::wipeData() const {
  site_->scratch.run(
      fmt::format("rm -rf {0} && mkdir -p logs {0} && chmod 700 {0}", name_ + "/var/lib/etcd"));
}

std::string Machine::log() const {
  return readFile(site_->scratch.path("logs/" + name_ + ".log")).substr(earlierLog_);
}

int Machine::callAsApiServer(const std::string& endpoint, const std::string& command) const {
  const Strings words = {"sh", "-c",
                         fmt::format("cd {} && etcdctl --cacert ca.crt --cert apiserver.crt --key "
                                     "apiserver.key --command-timeout 2s --endpoints {} {}",
                                     kPki, endpoint, command)};
  Process etcdctl(site_->network.on(name_, site_->scratch.path(name_), words),
                  site_->scratch.path(".client"));
  waitUntil("etcdctl ends", [&] { return etcdctl.exitCode().has_value(); });
  return *etcdctl.exitCode();
}

void Machine::setUrls() {
  pod.flags["listen-peer-urls"] = pod.flags["initial-advertise-peer-urls"] = peerUrl();
  pod.flags["advertise-client-urls"] = clientUrl();
  pod.flags["listen-client-urls"] = "https://127.0.0.1:2379," + clientUrl();
}

}  // namespace etcdlint::test
