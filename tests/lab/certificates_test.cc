#include "lab/lab.h"

namespace etcdlint::test {
namespace {

TEST_P(Lab, PeerCertificateForAnotherAddress) {
  begin("cp-3's peer certificate has another IP");
  cp(3).issue("peer", requestFor("cp-3", {"10.77.0.99", "localhost"}));
  checkPredicts({"cert-peer-missing-ip", "cp-3"});
  cp(3).start();
  isShutOut(cp(3), cp(1), "does not match any of DNSNames");
  diagnoses({"cert-peer-missing-ip", "cp-3"});
}

TEST_P(Lab, PeerCertificateForLocalhost) {
  begin("cp-3's peer certificate has only localhost");
  cp(3).issue("peer", requestFor("cp-3", {"localhost"}));
  checkPredicts({"cert-peer-missing-ip", "cp-3"});
  cp(3).start();
  isShutOut(cp(3), cp(1), "does not match any of DNSNames");
  diagnoses({"cert-peer-missing-ip", "cp-3"});
}

CertificateRequest expiredRequest(const Machine& machine) {
  CertificateRequest request = machine.usualRequest();
  request.notBefore = daysFromNow(-366);
  request.notAfter = daysFromNow(-1);
  return request;
}

TEST_P(Lab, ExpiredPeerCertificate) {
  begin("cp-3's peer certificate has expired");
  cp(3).issue("peer", expiredRequest(cp(3)));
  checkPredicts({"cert-expired", "cp-3"});
  cp(3).start();
  isShutOut(cp(3), cp(1), "certificate has expired");
  diagnoses({"log-peer-rejected", "cp-3"}, {"cert-expired", "cp-3"});
}

TEST_P(Lab, PeerCertificateNotYetValid) {
  begin("cp-3's peer certificate is valid from tomorrow");
  CertificateRequest request = cp(3).usualRequest();
  request.notBefore = daysFromNow(1);
  cp(3).issue("peer", request);
  checkPredicts({"cert-expired", "cp-3"});
  cp(3).start();
  isShutOut(cp(3), cp(1), "is not yet valid");
  diagnoses({"log-peer-rejected", "cp-3"}, {"cert-expired", "cp-3"});
}

TEST_P(Lab, PeerCertificateOfAnotherAuthority) {
  begin("cp-3's peer certificate is from another CA of the same name");
  const Credential other = newAuthority();
  cp(3).issue("peer", cp(3).usualRequest(), &other);
  checkPredicts({"cert-untrusted", "cp-3"});
  cp(3).start();
  isShutOut(cp(3), cp(1), "signed by unknown authority");
  diagnoses({"log-peer-rejected", "cp-3"}, {"cert-untrusted", "cp-3"});
}

TEST_P(Lab, BundleOfAnotherAuthority) {
  begin("cp-3 trusts another CA for its peers");
  cp(3).write("/etc/kubernetes/pki/etcd/peer-ca.crt", newAuthority().certificate);
  cp(3).pod.flags["peer-trusted-ca-file"] = "/etc/kubernetes/pki/etcd/peer-ca.crt";
  admitRefuses(applying(cp(3)), {"cert-untrusted", "cp-3"});
  cp(3).start();
  isShutOut(cp(3), cp(3), "signed by unknown authority");
  diagnoses({"log-peer-rejected", "cp-3"}, {"cert-untrusted", "cp-3"});
}

// Gives cp-2 and cp-3 peer certificates with one fault.
void reissueTwo(RealCluster& cluster, const std::function<void(CertificateRequest&, const Machine&)>& spoil) {
  for (const size_t number : {2, 3}) {
    const Machine& machine = cluster.machine(number);
    CertificateRequest request = machine.usualRequest();
    spoil(request, machine);
    machine.issue("peer", request);
  }
}

TEST_P(Lab, PeerCertificatesWithoutNames) {
  begin("Two peer certificates have no SAN");
  reissueTwo(cluster(), [](CertificateRequest& request, const Machine&) { request.hosts = {}; });
  checkPredicts({"cert-peer-missing-ip", "cp-2"});
  hidesInTwo("doesn't contain any IP SANs");
  diagnoses({"log-peer-rejected", "cp-2"}, {"cert-peer-missing-ip", "cp-2"});
  failsWithoutTheThird();
}

TEST_P(Lab, PeerAddressesAsNames) {
  begin("Two peer certificates have their IP as a DNS name");
  reissueTwo(cluster(), [](CertificateRequest& request, const Machine& machine) {
    request.hosts = {"DNS:" + machine.address()};
  });
  checkPredicts({"cert-peer-missing-ip", "cp-2"});
  hidesInTwo("doesn't contain any IP SANs");
  diagnoses({"log-peer-rejected", "cp-2"}, {"cert-peer-missing-ip", "cp-2"});
  failsWithoutTheThird();
}

TEST_P(Lab, PeerCertificatesWithWrongIpButResolvableNames) {
  begin("Two peer certificates have another IP, but names that resolve");
  for (const Machine& each : cluster().machines())
    each.write("/etc/hosts", "10.77.0.12 cp-2\n10.77.0.13 cp-3\n");
  reissueTwo(cluster(), [](CertificateRequest& request, const Machine& machine) {
    request.hosts = {machine.name(), "10.77.0.99"};
  });
  checkPredicts({"cert-peer-missing-ip", "cp-2"});
  hidesInTwo("certificate is valid for 10.77.0.99");
  diagnoses({"log-peer-rejected", "cp-2"}, {"cert-peer-missing-ip", "cp-2"});
  failsWithoutTheThird();
}

TEST_P(Lab, PeerCertificatesOnlyForServers) {
  begin("Two peer certificates lack clientAuth");
  reissueTwo(cluster(), [](CertificateRequest& request, const Machine&) { request.forClient = false; });
  checkPredicts({"cert-wrong-usage", "cp-2"});
  hidesInTwo("incompatible key usage");
  diagnoses({"log-peer-rejected", "cp-2"}, {"cert-wrong-usage", "cp-2"});
  failsWithoutTheThird();
}

TEST_P(Lab, PeerCertificatesOnlyForClients) {
  begin("Two peer certificates lack serverAuth");
  reissueTwo(cluster(), [](CertificateRequest& request, const Machine&) { request.forServer = false; });
  checkPredicts({"cert-wrong-usage", "cp-2"});
  hidesInTwo("incompatible key usage");
  diagnoses({"log-peer-rejected", "cp-2"}, {"cert-wrong-usage", "cp-2"});
  failsWithoutTheThird();
}

TEST_P(Lab, ServingCertificateForLoopback) {
  begin("cp-3's serving certificate has only loopback");
  cp(3).issue("server", requestFor("cp-3", {"localhost", "127.0.0.1"}));
  checkPredicts({"cert-serving-missing-host", "cp-3"});
  cp(3).start();
  clientsFail(cp(3), "bad certificate");
  diagnoses({"log-peer-rejected", "cp-3"}, {"cert-serving-missing-host", "cp-3"});
}

TEST_P(Lab, ExpiredServingCertificate) {
  begin("cp-3's serving certificate has expired");
  cp(3).issue("server", expiredRequest(cp(3)));
  checkPredicts({"cert-expired", "cp-3"});
  cp(3).start();
  clientsFail(cp(3), "certificate has expired|bad certificate");
  diagnoses({"log-peer-rejected", "cp-3"}, {"cert-expired", "cp-3"});
}

TEST_P(Lab, ApiServerCertificateOfAnotherAuthority) {
  begin("The API server's client certificate on cp-3 is from another CA");
  const Credential other = newAuthority();
  cp(3).writeApiServer("https://127.0.0.1:2379");
  cp(3).issue("apiserver", requestFor("kube-apiserver-etcd-client", {}), &other);
  checkPredicts({"cert-apiserver-untrusted", "cp-3"});
  EXPECT_NE(cp(3).callAsApiServer("https://127.0.0.1:2379", "get probe"), 0);
  awaitLine(cp(3), "signed by unknown authority");
  observed("cp-3 refuses that client");
  diagnoses({"log-peer-rejected", "cp-3"}, {"cert-apiserver-untrusted", "cp-3"});
}

TEST_P(Lab, KeyOfAnotherCertificate) {
  begin("cp-3's peer key is another certificate's");
  cp(3).write("/etc/kubernetes/pki/etcd/peer.key", newAuthority().key);
  checkPredicts({"cert-key-mismatch", "cp-3"});
  exitsAtStart(cp(3), "private key does not match public key");
  diagnoses({"log-startup-failed", "cp-3"}, {"cert-key-mismatch", "cp-3"});
}

TEST_P(Lab, MissingCertificate) {
  begin("cp-3's peer certificate is deleted");
  scratch().run("rm cp-3/etc/kubernetes/pki/etcd/peer.crt");
  checkPredicts({"manifest-file-missing", "cp-3"});
  exitsAtStart(cp(3), "no such file or directory");
  diagnoses({"log-startup-failed", "cp-3"}, {"manifest-file-missing", "cp-3"});
}

}  // namespace
}  // namespace etcdlint::test
