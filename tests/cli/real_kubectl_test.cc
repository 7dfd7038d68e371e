#include "read/document/decode.h"
#include "read/document/documents.h"
#include "read/document/objects.h"
#include "ruletest/test_input.h"
#include "source/walk.h"
#include "support/support.h"
#include "value/print.h"

namespace etcdlint::test {
namespace {

// Serves the files in api/ on loopback while it runs its arguments as a command, with the URL in $URL.
const std::string kApiServer = R"(
import http.server, os, pathlib, subprocess, sys, threading
class Files(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        path = self.path.split("?")[0]
        file = pathlib.Path("api", path.replace("/", "_"))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(file.read_bytes() if file.exists() else b"{}")
    def log_message(self, *_): pass
server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Files)
threading.Thread(target=server.serve_forever, daemon=True).start()
sys.exit(subprocess.call(sys.argv[1], shell=True, env=dict(os.environ, URL=f"http://127.0.0.1:{server.server_port}")))
)";

class RealKubectl : public testing::Test {
 protected:
  RealKubectl() {
    const MemoryFiles fixture = builtInFixture("missing-variables");
    Problems problems;
    const auto read = [&](const std::string& path) {
      return readEmbedded(decodeText(path, fixture.at(path)), problems);
    };
    const Value pods = read("namespaces/openshift-etcd/core/pods.yaml");
    scratch_.write("pod.json", toJson(objectsIn(pods).back()));
    scratch_.write("server.py", kApiServer);
    scratch_.write(
        "api",
        MemoryFiles{
            {"_api", R"({"kind":"APIVersions","versions":["v1"]})"},
            {"_api_v1",
             R"({"groupVersion":"v1","resources":[{"name":"pods","namespaced":true,"kind":"Pod","verbs":["get"]}]})"},
            {"_api_v1_nodes", R"({"kind":"NodeList","apiVersion":"v1","items":[)" +
                                  toJson(read("cluster-scoped-resources/core/nodes/master-2.yaml")) + "]}"},
            {"_api_v1_namespaces_openshift-etcd_pods", toJson(pods)},
            {"_api_v1_namespaces_openshift-etcd_pods_etcd-master-2", toJson(objectsIn(pods).back())},
            {"_api_v1_namespaces_openshift-etcd_pods_etcd-master-2_log",
             "flag provided but not defined: -enable-v2"}});
  }

  void kubectl(const std::string& arguments) const {
    const Outcome outcome = scratch_.run(
        "HOME=$PWD KUBECONFIG= /usr/bin/python3 server.py 'kubectl --server $URL " + arguments + "'");
    ASSERT_EQ(outcome.code, 0) << outcome.err;
  }

  std::string findingsIn(const std::string& path) const {
    return scratch_.run("etcdlint " + path + " --format github | grep -o 'title=[a-z]*-[a-z-]*' | sort").out;
  }

  Scratch scratch_;
};

TEST_F(RealKubectl, DescribeOutputGivesTheSameResultAsThePod) {
  kubectl("describe pod -n openshift-etcd etcd-master-2 > described.txt");
  EXPECT_TRUE(holds(findingsIn("pod.json"), "env-missing-for-node"));
  EXPECT_EQ(findingsIn("described.txt"), findingsIn("pod.json"));
  EXPECT_EQ(scratch_.run("etcdlint show config described.txt").out,
            scratch_.run("etcdlint show config pod.json").out);
}

TEST_F(RealKubectl, ClusterInfoDumpIsReadInBothForms) {
  kubectl("cluster-info dump --namespaces openshift-etcd > dump.txt");
  kubectl("cluster-info dump --namespaces openshift-etcd --output-directory dump");
  EXPECT_TRUE(holds(findingsIn("dump"), "env-missing-for-node"));
  EXPECT_TRUE(holds(findingsIn("dump"), "log-startup-failed"));
  EXPECT_EQ(findingsIn("- < dump.txt"), findingsIn("dump"));
  EXPECT_FALSE(holds(scratch_.run("etcdlint dump; etcdlint dump.txt").out, "cannot check"));
}

}  // namespace

}  // namespace etcdlint::test
