#include "ruletest/test_input.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

TEST(PreCommit, TheHookPassesASoundManifestAndFailsABrokenOne) {
  const Scratch scratch;
  const std::string manifest = "cp-1/etc/kubernetes/manifests/etcd.yaml";
  scratch.write("site/good/etcd.yaml", builtInFixture("kubeadm").at(manifest));
  scratch.write(
      "site/bad/etcd.yaml",
      edited(builtInFixture("kubeadm"), manifest, "--client-cert-auth", "--client-cert-aut").at(manifest));
  scratch.write("site/other.yaml", "not: ours\n");
  const std::string start = "export HOME=$PWD XDG_CACHE_HOME=$PWD/cache; ";
  ASSERT_EQ(scratch
                .run(start + "git init -q site && git init -q hooks && cd hooks && cp "
                             "$ROOT/.pre-commit-hooks.yaml . && git add . && "
                             "git -c user.name=test -c user.email=test@example.com commit -qm hooks")
                .code,
            0);
  const std::string hooks =
      start + "cd site && pre-commit try-repo ../hooks --files other.yaml good/etcd.yaml";
  const Outcome good = scratch.run(hooks);
  EXPECT_EQ(good.code, 0) << good.out << good.err;
  EXPECT_TRUE(holds(good.out, "Passed"));
  const Outcome bad = scratch.run(hooks + " bad/etcd.yaml");
  EXPECT_EQ(bad.code, 1);
  EXPECT_TRUE(holds(bad.out, "error[config-flag-unknown]"));
}

}  // namespace

}  // namespace etcdlint::test
