#include <string>

#include "ruletest/test_input.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

MemoryFiles pastedSettings(const std::string& text) { return {{"etcd.env", text}}; }

MemoryFiles kubeadmWithMembers(MemoryFiles files) {
  files.merge(kubeadmMembers());
  return files;
}

const std::string kSecondInstance = "cluster.instances.filter(i, i.owner == 'cp-2').map(i, i.";

TEST(SettingUrl, AcceptsTheSameSchemeAndPortUnlessItIsLocal) {
  const std::string each = "present(cluster.instances)[0].urlsIn('listen-peer-urls').map(u, u.";
  expectValues(
      pastedSettings("ETCD_NAME=a\nETCD_LISTEN_PEER_URLS=HTTPS://[::]:2380,https://127.0.0.1:2380\n"),
      {{each + "scheme)", R"(["https","https"])"},
       {each + "accepts('https://[fd00::1]:2380'))", "[true,false]"},
       {each + "accepts('http://10.0.0.1:2380'))", "[false,false]"},
       {each + "accepts('https://10.0.0.1:12380'))", "[false,false]"}});
}

TEST(SettingUrl, AHostNameMayResolveToAnyAddress) {
  const std::string entries = "present(cluster.instances)[0].urlsIn('initial-cluster')";
  expectValues(pastedSettings("ETCD_INITIAL_CLUSTER=a=https://10.0.0.1:2380,b=https://10.0.0.2:2380,"
                              "c=https://c.example.com:2380,d=https://localhost:2380\n"),
               {{entries + ".map(u, u.hasHostName)", "[false,false,true,false]"},
                {entries + ".map(u, u.mayResolveTo(" + entries + "[0]))", "[true,false,true,false]"}});
}

TEST(SettingUrl, AnEntryNamesItsNodeWithADomainOrTheOldPrefix) {
  MemoryFiles files = builtInFixture("healthy");
  files["restore.txt"] =
      "$ etcdctl snapshot restore s.db --initial-cluster master-0.example.com=https://10.0.0.10:2380,"
      "etcd-member-master-1=https://10.0.0.11:2380,master-20=https://10.0.0.12:2380";
  expectValues(files, {{"cluster.foundings[0].members.map(u, u.node == null ? '' : u.node.name)",
                        R"(["master-0","master-1",""])"}});
}

TEST(Instance, TheUrlsOfAnUnknownSettingArePartial) {
  expectValues(pastedSettings("ETCD_LISTEN_PEER_URLS=https://10.0.0.1:2380\n"),
               {{"known(present(cluster.instances)[0].urlsIn('listen-peer-urls'))", "true"},
                {"known(present(cluster.instances)[0].urlsIn('initial-cluster'))", "false"},
                {"present(cluster.instances)[0].hasPeers", "false"}});
}

TEST(Instance, HasJoinedOnlyIfTheInputProvesIt) {
  const std::string hasJoined = "present(" + kSecondInstance + "hasJoined))";
  MemoryFiles files = builtInFixture("kubeadm");
  expectValues(files, {{hasJoined, "[false]"}});
  expectValues(kubeadmWithMembers(files), {{hasJoined, "[true]"}});
  files["cp-2/var/lib/etcd/member/snap/db"] = "";
  expectValues(files, {{hasJoined, "[true]"}});
}

TEST(Instance, PeerUrlsComeFromTheMemberListBeforeTheSettings) {
  const MemoryFiles files =
      edited(builtInFixture("kubeadm"), "cp-2/*/etcd.yaml", "10.0.0.12:2380", "10.0.0.12:2381");
  const auto field = [](const std::string& name) { return "present(" + kSecondInstance + name + "))[0]"; };
  expectValues(files, {{field("ownPeerUrls"), R"(["https://10.0.0.12:2381"])"},
                       {field("otherPeerUrls"), R"(["https://10.0.0.11:2380"])"}});
  expectValues(kubeadmWithMembers(files),
               {{field("ownPeerUrls"), R"(["https://10.0.0.12:2380"])"},
                {field("otherMembers.map(m, m.name)"), R"(["cp-1","cp-3"])"},
                {field("otherPeerUrls.distinct()"), R"(["https://10.0.0.11:2380","https://10.0.0.13:2380"])"},
                {field("hasPeers"), "true"},
                {field("listensDirectly"), "true"}});
  expectValues(
      edited(files, "cp-2/*/etcd.yaml", "listen-peer-urls=https://10.0", "listen-peer-urls=https://172.16"),
      {{field("listensDirectly"), "false"}});
}

TEST(Founding, SettingsAreIgnoredOnANodeThatHasData) {
  MemoryFiles files = edited(builtInFixture("kubeadm"), "cp-2/*/etcd.yaml", "state=existing", "state=new");
  files["cp-2/var/lib/etcd/member/snap/db"] = "";
  expectValues(files, {{"cluster.foundings.map(f, f.isIgnored)", "[false,true]"},
                       {"cluster.foundings.map(f, f.hasSameMembers(cluster.foundings[0]))", "[true,false]"}});
}

TEST(Certificate, APeerCertificateIsNotUsedByAClientThatHasItsOwn) {
  const std::string isUsed =
      "present(cluster.certificates).filter(c, c.role == 'peer').map(c, c.isUsedByClient)";
  expectValues(edited(builtInFixture("kubeadm"), "cp-2/*/etcd.yaml", "- --name=cp-2",
                      "- --name=cp-2\n    - --peer-client-cert-file=/etc/kubernetes/pki/etcd/client.crt"),
               {{isUsed, "[true,false,true]"}});
}

}  // namespace
}  // namespace etcdlint::test
