#include "live_cluster.h"
#include "read/document/decode.h"
#include "read/document/documents.h"

namespace etcdlint::test {
namespace {

// Returns the script of one step in an example pipeline.
std::string scriptIn(const std::string& example, const std::function<Value(const Value&)>& find) {
  Problems problems;
  const Value script =
      find(readEmbedded(decodeText(example, readFile(ETCDLINT_ROOT "/ci/examples/" + example)), problems));
  std::string text = script.str();
  for (const Value& line : script.items()) text += line.str() + "\n";
  EXPECT_TRUE(holds(text, "etcdlint "));
  return text;
}

TEST_F(LiveCluster, ThePipelineExamplesPassAndFailAsTheyShould) {
  startOpenShift();
  const auto github = [](const char* job) {
    return scriptIn("github-actions.yaml",
                    [job](const Value& file) { return file["jobs"][job]["steps"].items().back()["run"]; });
  };
  const auto gitlab = [](const char* job) {
    return scriptIn("gitlab-ci.yaml", [job](const Value& file) { return file[job]["script"]; });
  };
  const std::string tekton = scriptIn(
      "tekton.yaml", [](const Value& file) { return file["spec"]["steps"].items().front()["script"]; });
  const auto codeOf = [this](const std::string& script, const std::string& target) {
    return run("etcdlint() { command etcdlint \"$@\"" + std::string(kNow) + "; }\nexport TARGET=" + target +
               " ATTEMPTS=2 RUNNER_TEMP=$(mktemp -d -p .) GITHUB_STEP_SUMMARY=summary.md "
               "KUBECONFIG_DATA=$(<kubeconfig); set -e\n" +
               script)
        .code;
  };
  for (const std::string& gate : {github("gate"), gitlab("etcd-gate"), tekton}) {
    EXPECT_EQ(codeOf(gate, "4.19.1"), 0) << gate;
    EXPECT_EQ(codeOf(gate, "4.20.1"), 1) << gate;
  }
  EXPECT_TRUE(readFile(scratch.path("summary.md")).starts_with("**stop: "));
  scratch.write("cluster/kustomization.yaml", "resources: [etcd.yaml]\n");
  for (const auto& [state, code] : {std::pair("Managed", 0), {"Unmanaged", 1}}) {
    scratch.write("cluster/etcd.yaml",
                  "{apiVersion: operator.openshift.io/v1, kind: Etcd, metadata: {name: cluster}, spec: "
                  "{managementState: " +
                      std::string(state) + "}}");
    for (const std::string& admit : {github("admit"), gitlab("etcd-admit")})
      EXPECT_EQ(codeOf(admit, ""), code) << admit;
  }
  EXPECT_TRUE(holds(readFile(scratch.path("etcdlint.xml")), "the etcd operator is Unmanaged"));
}

// A webhook server. Its arguments are a port, a certificate, and the command that receives each request.
const std::string kWebhook = R"py(
import http.server, ssl, subprocess, sys
class Hook(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        request = self.rfile.read(int(self.headers["Content-Length"]))
        answer = subprocess.run(sys.argv[3:], input=request, capture_output=True).stdout
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)
server = http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), Hook)
context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
context.load_cert_chain(sys.argv[2] + ".crt", sys.argv[2] + ".key")
server.socket = context.wrap_socket(server.socket, server_side=True)
server.serve_forever()
)py";

TEST_F(LiveCluster, TheApiServerObeysTheAnswerToItsAdmissionReview) {
  startOpenShift();
  const std::string port = std::to_string(unusedPort());
  must("etcdlint collect -o c.tgz");
  const Process webhook(
      {"/usr/bin/python3", "-c", kWebhook, port, scratch.path("serving/apiserver"), ETCDLINT_PROGRAM, "admit",
       scratch.path("c.tgz"), "--apply=-", "--format=admission", "--now=2025-06-02T09:40:00Z"},
      scratch.path("webhook.log"));
  scratch.write("hook.yaml", R"(apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: etcdlint}
webhooks:
  - name: etcdlint.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    timeoutSeconds: 30
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: openshift-etcd}}
    rules: [{apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [UPDATE, DELETE]}]
    clientConfig:
      url: https://127.0.0.1:)" + port +
                                 "\n      caBundle: " + must("base64 -w0 serving/apiserver.crt"));
  const std::string kubectl = std::string(kAdmin) + "-n openshift-etcd ";
  must(kubectl + "create -f hook.yaml");
  waitFor(
      kubectl +
      "label --dry-run=server configmap etcd-endpoints a=b 2>&1 | grep -q 'Warning: the etcd operator owns'");
  EXPECT_EQ(run(kubectl + "label configmap etcd-endpoints a=b").code, 0);
  EXPECT_TRUE(holds(run(kubectl + R"(patch configmap etcd-endpoints -p '{"data": {"ab": "10.0.0.44"}}')").err,
                    "denied the request: refuse: after --apply -, etcd-endpoints lists 10.0.0.44, but no "
                    "member has that address"));
  EXPECT_TRUE(holds(run(kubectl + "delete configmap etcd-pod-5").err, "revision 5 is in use"));
}

}  // namespace

}  // namespace etcdlint::test
