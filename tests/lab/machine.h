#pragma once

#include <map>

#include "lab/network.h"
#include "ruletest/certificate_maker.h"

// One simulated control-plane node of the lab, with its files and its real etcd process. A Machine belongs to
// the test's thread.
namespace etcdlint::test {

// The etcd settings of a static pod. They generate both the manifest that etcdlint reads and the command that
// runs.
struct EtcdPod {
  std::map<std::string, std::string> flags;
  std::map<std::string, std::string> variables = {};
  std::string script = {};  // Shell code that runs before etcd. etcd's flags may use its variables.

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

// Returns a request for a certificate that is valid from yesterday for one year.
CertificateRequest requestFor(const std::string& commonName, const Strings& hosts);
Credential newAuthority();
Time daysFromNow(int days);

// A control-plane node with kubeadm's layout, in a folder with the node's name. Its etcd logs to
// logs/NAME.log.
class Machine {
 public:
  Machine(const Site& site, std::string name, std::string address);

  const std::string& name() const { return name_; }
  const std::string& address() const { return address_; }
  std::string peerUrl() const { return "https://" + address_ + ":2380"; }
  std::string clientUrl() const { return "https://" + address_ + ":2379"; }
  // Returns an etcdctl command that queries only this machine.
  std::string etcdctl(const std::string& arguments) const {
    return "ETCDCTL_ENDPOINTS=" + clientUrl() + " etcdctl " + arguments;
  }

  // Returns the certificate request that kubeadm would make, for both `peer` and `server`.
  CertificateRequest usualRequest() const;
  // Writes NAME.crt and NAME.key in /etc/kubernetes/pki/etcd. The default issuer is the cluster's authority.
  void issue(const std::string& name, const CertificateRequest& request,
             const Credential* issuer = nullptr) const;
  void write(const std::string& path, const std::string& bytes) const;
  void writeManifest() const;
  void writeApiServer(const std::string& etcdServers) const;
  // Changes the machine's address and its pod's URLs. The certificates do not change.
  void moveTo(const std::string& address);

  // Writes the manifest, and starts etcd from it. A running etcd is killed first.
  void start();
  void stop() { etcd_.reset(); }
  void wipeData() const;
  std::optional<int> exitCode() { return etcd_.value().exitCode(); }
  // Returns etcd's log since its last start.
  std::string log() const;
  // Runs etcdctl on this machine with the API server's certificate, and returns the exit code.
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
