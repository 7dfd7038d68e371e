#include "value/secrets.h"
#include "base/bytes.h"
#include "base/strings.h"
#include "live/scrub.h"
#include "read/document/json.h"
#include "ruletest/test_input.h"
#include "source/walk.h"
#include "support/property.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

// The header is built from parts, so that secret scanners do not report this file as a key.
const std::string kKeyName = std::string("PRIVATE") + " KEY-----";

// In each form, CANARY is part of the secret.
const Strings kSecretForms = {
    "--password=CANARY",
    "--password CANARY",
    R"("--password", "CANARY")",
    "--user root:CANARY",
    "curl -u root:CANARY",
    "ETCDCTL_USER=root:CANARY",
    "AWS_SECRET_ACCESS_KEY=CANARY",
    R"("token":"two CANARY words")",
    R"({\"name\":\"DB_PASSWORD\",\"value\":\"CANARY\"})",
    R"({"auth":"CANARY12345"})",
    "Authorization: Bearer CANARY12345",
    "Authorization: Basic CANARY12345",
    "https://root:p@CANARY@proxy:3128",
    "eyJhbGciOiJ9.eyJzdWIiCANARY.sig",
    "sha256~CANARYaaaaaaaaaaaaaaaaaa",
    "K10" + std::string(64, 'a') + "::server:CANARY",
    "-----BEGIN RSA " + kKeyName + "\\nProc-Type: 4,ENCRYPTED\\nCANARY\\n-----END RSA " + kKeyName,
    encodeBase64("-----BEGIN " + kKeyName + "abc") + "CANARY"};

TEST(Secrets, EveryFormIsMaskedAndScrubbed) {
  for (const std::string& form : kSecretForms) {
    const std::string line = "before " + form + " after";
    const std::string masked = maskSecrets(line);
    EXPECT_FALSE(holds(masked + scrubText(line), "CANARY"));
    EXPECT_TRUE(masked.size() == line.size() && masked.starts_with("before ") && masked.ends_with(" after"))
        << masked;
  }
  for (const std::string shownOnly :
       {"password=$1;CANARY", R"(password: "a\"CANARY")", "  - password: two CANARY words",
        R"({"value": "CANARY", "name": "DB_TOKEN"})"})
    EXPECT_FALSE(holds(maskSecrets(shownOnly), "CANARY"));
}

// Returns a secret with CANARY at both ends and in the middle, and any of these characters between them.
std::string plantedSecret(std::string_view characters) {
  std::string secret = "CANARY";
  for (int part = 0; part < 2; ++part) {
    for (size_t count = below(4); count > 0; --count) secret += characters.at(below(characters.size()));
    secret += "CANARY";
  }
  return secret;
}

// In each, SECRET stands for the secret. A flag has no variable's name.
const std::vector<std::pair<std::string, std::string>> kSettingsWithSecrets = {
    {"HTTPS_PROXY", "http://bob:SECRET@proxy.example.com:3128"},
    {"https_proxy", "bob:SECRET@proxy.example.com:3128"},
    {"HTTP_PROXY", "http://bob@example.com:SECRET@proxy"},
    {"HTTPS_PROXY", "https://SECRET@proxy:3128/"},
    {"ETCDCTL_USER", "root:SECRET"},
    {"ETCD_DISCOVERY_PASSWORD", "SECRET"},
    {"ETCD_INITIAL_CLUSTER_TOKEN", "SECRET"},
    {"--discovery-user", "root:SECRET"},
    {"--discovery-proxy", "bob:SECRET@proxy:3128"},
    {"--password", "SECRET"},
    {"--user", "root:SECRET"}};

TEST(Secrets, NoPlantedSecretIsShownOrCollected) {
  expectProperty(1500, [] {
    const auto& [name, form] = kSettingsWithSecrets.at(below(kSettingsWithSecrets.size()));
    const std::string value = replaceAll(form, "SECRET", plantedSecret("a7,;:/@#$%&*()[]{}=+!?<>|~^.-_"));
    const std::string quoted = '"' + value + '"';
    const bool isFlag = name.starts_with('-');
    const std::string json =
        isFlag ? R"({"command":["etcd",")" + name + (below(2) == 0 ? "=" : R"(",")") + value + R"("]})"
               : R"({"env":[{"name":")" + name + R"(","value":)" + quoted + "}]}";
    const Strings texts = {
        json,
        R"({"annotation":")" + replaceAll(json, "\"", "\\\"") + "\"}",
        "export " + name + "=" + value + " next",
        "export " + name + "=" + quoted,
        "export " + name + "='" + value + "'",
        isFlag ? "    - " + name + "=" + value + "\n"
               : "    - name: " + name + "\n      value: " + value + "\n",
        isFlag ? R"({"level":"info","msg":"starting an etcd server",")" +
                     name.substr(name == "--user" ? 0 : 2) + "\":" + quoted + "}"
               : R"({"level":"info","variable-name":")" + name + R"(","variable-value":)" + quoted + "}"};
    for (const std::string& text : texts) {
      RC_LOG() << text << "\n" << maskSecrets(text) << "\n" << scrubText(text) << "\n";
      RC_ASSERT(!contains(maskSecrets(text) + scrubText(text), "CANARY"));
      Problems problems;
      if (text.starts_with('{')) parseJson(spanOf(Text::file("", scrubText(text))), problems);
      RC_ASSERT(problems.empty());
    }
    Problems problems;
    RC_ASSERT(
        !contains(compact(scrubObjects(parseJson(spanOf(Text::file("", json)), problems).at(0))), "CANARY"));
  });
}

TEST(Secrets, OrdinaryEvidenceIsNotMasked) {
  for (const std::string text :
       {"--key-file=/etc/kubernetes/pki/etcd/server.key", "secretName: etcd-all-certs",
        "--client-cert-auth=true", "missing required resources: secrets: etcd-all-certs-7",
        "automountServiceAccountToken: false", R"("url":"https://10.0.0.1:2379","by":"a@b")",
        "tls: private key does not match public key",
        "image: registry.example.com:5000/etcd:3.6@sha256:0123abcd",
        "https://registry.example.com:5000/etcd@sha256:0123abcd", "NO_PROXY=10.0.0.0/8,.svc"})
    EXPECT_EQ(maskSecrets(text), text);
}

std::string everyOutputOf(const Scratch& scratch, const std::string& options) {
  return scratch
      .run("etcdlint in " + options + R"( --output={json,junit,sarif,github,markdown,html}=/dev/stdout | cat
      for view in members config timeline inputs; do etcdlint show $view in; done 2>&1)")
      .out;
}

TEST(Secrets, NoneReachesAnOutputFromTheLineOfTheEvidence) {
  const Scratch scratch;
  for (size_t i = 0; i < kSecretForms.size(); ++i) {
    const std::string& form = kSecretForms[i];
    // The first signature copies the rest of its line into the message.
    scratch.write("in/m" + std::to_string(i) + ".log",
                  "2025-06-02 09:00:00.1 C | etcdmain: error verifying flags, " + form +
                      "\n2025-06-02 09:00:01.1 C | wal: crc mismatch " + form + "\n");
  }
  const std::string output = everyOutputOf(scratch, "");
  EXPECT_TRUE(holds(output, "log-startup-failed") && holds(output, "log-corruption") &&
              holds(output, "</html>"));
  EXPECT_FALSE(contains(output, "CANARY")) << output.substr(output.find("CANARY") - 200, 400);
}

TEST(Secrets, NoneReachesAnOutputThroughARuleOrAQuery) {
  const Scratch scratch;
  scratch.write(
      "in/etcd.json",
      R"({"apiVersion":"v1","kind":"Pod","metadata":{"name":"etcd","namespace":"kube-system",)"
      R"("labels":{"component":"etcd"}},"spec":{"containers":[{"name":"etcd","command":["etcd","--initial-cluster-token","CANARY1",)"
      R"("--discovery-proxy=http://me:CANARY2@p","--snapshot-count=many"],"env":[{"name":"ETCD_ROOT_PASSWORD","value":"CANARY3"},)"
      R"({"name":"ETCDCTL_USER","value":"root:CANARY4"},{"name":"API_TOKEN","value":"CANARY\u00355"}]}]}})");
  scratch.write("rule.yaml", R"yaml(formatVersion: 1
id: site-tells-all
summary: s
severity: note
checks:
  - forEach: {pod: "objects('v1', 'Pod')", variable: "pod.spec.containers[0].env"}
    assert: false
    key: variable.name
    message: "{{ variable.value }} in {{ pod.spec }}"
    evidence: [{at: variable.name, label: "{{ variable }}"}]
)yaml");
  const std::string output = everyOutputOf(scratch, "--rules rule.yaml") +
                             scratch
                                 .run(R"sh(etcdlint eval "[objects('v1', 'Pod'), cluster.instances]" in
                     etcdlint eval "int(objects('v1', 'Pod')[0].spec.containers[0].command[3])" in 2>&1)sh")
                                 .out;
  EXPECT_TRUE(holds(output, "root:*******") && holds(output, "--snapshot-count=many"));
  EXPECT_FALSE(contains(output, "CANARY")) << output.substr(output.find("CANARY") - 200, 400);
}

TEST(HostileText, StaysTextInEveryCommand) {
  const Scratch scratch;
  const std::string escape = "\x1b]0;title\x07\x1b[2J";
  MemoryFiles files =
      edited(builtInFixture("address-changed"), "*.json", "master-2", R"(m\u001b[2J\u009b\n::error::x)");
  files = edited(files, "*.log", "rejected connection", escape + "rejected connection");
  files["notes\n::error::x" + escape + ".yaml"] = "[";
  scratch.write("in", files);
  const std::string output =
      everyOutputOf(scratch, "") +
      scratch.run("etcdlint eval cluster.members in 2>&1; etcdlint --each in 2>&1").out;
  EXPECT_TRUE(holds(output, R"(\u001b[2J)"));
  for (const std::string part : {"\x1b", "\x07", "\xC2\x9B", "\n::error::x"})
    EXPECT_FALSE(contains(output, part));
}

}  // namespace

}  // namespace etcdlint::test
