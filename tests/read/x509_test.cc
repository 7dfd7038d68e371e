#include "read/pki/x509.h"

#include "base/strings.h"
#include "ruletest/certificate_maker.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

Credential makeAuthority() {
  return makeCertificate({"ca", {}, true, true, true, {0, 0}, {1000, 0}}, nullptr);
}

std::shared_ptr<const X509Certificate> firstIn(const std::string& pem) {
  return CertificateReader().readPem(spanOf(Text::file("f", pem))).at(0).certificate;
}

TEST(X509, ReadsWhatOpenSslWrote) {
  const Scratch scratch;
  ASSERT_EQ(scratch
                .run("openssl req -x509 -newkey rsa:2048 -nodes -keyout key -out pem -subj /CN=peer -days 2 "
                     "-addext subjectAltName=DNS:Node.Example,IP:10.0.0.1,IP:fd00:0::1 "
                     "-addext extendedKeyUsage=serverAuth && openssl x509 -in pem -outform der -out der")
                .code,
            0);
  const auto certificate = firstIn(readFile(scratch.path("pem")));
  EXPECT_EQ(certificate->commonName, "peer");
  EXPECT_EQ(certificate->ipAddresses, (Strings{"10.0.0.1", "fd00::1"}));
  EXPECT_EQ(certificate->dnsNames, Strings{"node.example"});
  EXPECT_EQ(certificate->notAfter.seconds - certificate->notBefore.seconds, 2 * kSecondsPerDay);
  EXPECT_TRUE(certificate->allowsServer && !certificate->allowsClient);
  EXPECT_EQ(certificate->matchesKey(readFile(scratch.path("key"))), true);
  EXPECT_EQ(certificate->matchesKey(makeAuthority().key), false);
  EXPECT_EQ(evaluateOn({{"a.der", readFile(scratch.path("der"))}},
                       "cluster.certificates.exists(c, c.fingerprint == '" + certificate->fingerprint + "')"),
            "true");
}

TEST(X509, TrustDependsOnTheSignatureNotTheName) {
  const Credential authority = makeAuthority();
  const auto leaf =
      firstIn(makeCertificate({"leaf", {}, true, true, false, {0, 0}, {9, 0}}, &authority).certificate);
  EXPECT_TRUE(leaf->isSignedBy(*firstIn(authority.certificate)));
  EXPECT_FALSE(leaf->isSignedBy(*firstIn(makeAuthority().certificate)));
}

TEST(X509, DamageIsReportedAtItsBlock) {
  const std::string pem = makeAuthority().certificate;
  const auto read = [](const std::string& text) {
    return evaluateOn({{"a.crt", text}}, "cluster.certificates.map(c, c.commonName)");
  };
  expectEachHolds(read,
                  {{pem + pem.substr(0, 200), "the certificate is cut off"},
                   {"\n" + pem.substr(0, 60) + pem.substr(160), "a.crt:2:1: the certificate is damaged"},
                   {"subject=ca\r\n" + replaceAll(pem, "\n", "\r\n"), R"(["ca"])"}});
}

}  // namespace
}  // namespace etcdlint::test
