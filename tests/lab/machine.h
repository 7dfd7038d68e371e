#pragma once

#include <map>

#include "lab/network.h"
#include "ruletest/certificate_maker.h"

namespace etcdlint::test {

// What a static pod says of etcd. The manifest that etcdlint reads and the command that runs both come from
// it.
struct EtcdPod {
  std::map<std::string, std::string> flags;
  std::map<std::string, std::string> variables = {};
  std::string script = {};  // Shell that runs before etcd, which may then be given variables in its flags.

  Strings command() const;
  std::string manifest(const std::string& etcdVersion) const;
};

// What all machines of one cluster share.
struct Site {
  const Scratch& scratch;
  const Network& network;
  Credential authority;
  std::string etcdVersion;
  std::string logger;
};

// Good from yesterday for a year.
CertificateRequest requestFor(const std::string& commonName, const Strings& hosts);
Credential newAuthority();
Time daysFromNow(int days);

// A control-plane node as kubeadm lays it out, in the folder of its name. Its etcd logs to logs/NAME.log.
class Machine {
 public:
  Machine(const Site& site, std::string name, std::string address);

  const std::string& name() const { return name_; }
  const std::string& address() const { return address_; }
  std::string peerUrl() const { return "https://" + address_ + ":2380"; }
  std::string clientUrl() const { return "https://" + address_ + ":2379"; }
  // An etcdctl command that asks this machine alone.
  std::string etcdctl(const std::string& arguments) const {
    return "ETCDCTL_ENDPOINTS=" + clientUrl() + " etcdctl " + arguments;
  }

  // What kubeadm would ask for, for both `peer` and `server`.
  CertificateRequest usualRequest() const;
  // Writes NAME.crt and NAME.key in /etc/kubernetes/pki/etcd. The default issuer is the cluster's authority.
  void issue(const std::string& name, const CertificateRequest& request,
             const Credential* issuer = nullptr) const;
  void write(const std::string& path, const std::string& bytes) const;
  void writeManifest() const;
  void writeApiServer(const std::string& etcdServers) const;
  // Gives the machine another address, and its pod the URLs to match. Certificates stay.
  void moveTo(const std::string& address);

  // Writes the manifest, and starts etcd from it. One that runs is killed first.
  void start();
  void stop() { etcd_.reset(); }
  void wipeData() const;
  std::optional<int> exitCode() { return etcd_.value().exitCode(); }
  // Since its last start.
  std::string log() const;
  // The exit code of etcdctl on this machine, with the API server's certificate.
  int callAsApiServer(const std::string& endpoint, const std::string& command) const;

  EtcdPod pod;

 private:
  void setUrls();

  const Site* site_;
  std::string name_;
  std::string address_;
  std::optional<Process> etcd_;
  size_t earlierLog_ = 0;
};

}  // namespace etcdlint::test
