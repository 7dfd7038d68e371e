#include "base/strings.h"
#include "source/walk.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

const std::string kUnknown = R"({"unknown":["the ClusterVersion"]})";
const std::string kUnknownSize = R"({"unknown":["the Node objects"]})";

// U is an unknown string, and P a partial list of the one name 'a'.
std::string valueOf(const std::string& expression) {
  const MemoryFiles node = {
      {"n.yaml",
       "{apiVersion: v1, kind: Node, metadata: {name: a, labels: {node-role.kubernetes.io/master: ''}}}"}};
  return evaluateOn(node, replaceAll(replaceAll(expression, "$U", "cluster.version"), "$P",
                                     "cluster.nodes.map(n, n.name)"));
}

TEST(Cel, ComputesAsTheLanguageDefines) {
  expectEach(valueOf,
             {{"1 + 2 * 3 - 7 / 2 % 2", "6"},
              {"1 == 1u && 1 == 1.0 && 2u > 1.5", "true"},
              {"size('héé') + size(b'\\xff')", "4"},
              {"[1, 2, 3].filter(x, x > 1).map(x, x * 2)", "[4,6]"},
              {"{'a': 1, 'b': 2}.all(k, v, k != '' && v > 0)", "true"},
              {"{'a': 1}.?b.orValue(5)", "5"},
              {"has({'a': null}.a)", "true"},
              {"1 / 0 > 0 || true", "true"},
              {"string(timestamp('2025-01-31T00:00:00Z') + duration('24h'))", R"("2025-02-01T00:00:00Z")"},
              {"timestamp('2025-07-01T00:30:00Z').getHours('Europe/Berlin')", "2"},
              {"'%s has %d'.format(['a', 2])", R"("a has 2")"}});
}

TEST(Cel, HasKubernetesFunctions) {
  for (const std::string truth :
       {"cidr('10.0.0.0/8').containsIP('10.2.3.4') && !cidr('10.0.0.0/8').containsIP('11.0.0.1')",
        "ip('fd00::1').family() == 6 && !isIP('10.0.0.01') && ip('127.0.0.2').isLoopback()",
        "url('https://[fd00::1]:2379/x').getHostname() == 'fd00::1' && url('https://a:1').getPort() == '1'",
        "quantity('1Gi').asInteger() == 1073741824 && quantity('500m').isLessThan(quantity('1'))",
        "semver('3.5.9').isLessThan(semver('3.5.10')) && semver('1.0.0-rc.1').isLessThan(semver('1.0.0'))",
        "sets.equivalent([1, 2, 2], [2, 1]) && !sets.intersects([1], [2])",
        "'a1b22'.findAll('[0-9]+') == ['1', '22'] && 'a,b'.split(',').join('-') == 'a-b'",
        "[3, 1, 2].sort() == [1, 2, 3] && [1, 2].sum() == 3 && [[1], [2]].flatten() == [1, 2]"}) {
    EXPECT_EQ(valueOf(truth), "true") << truth;
  }
}

TEST(Cel, ErrorsSayWhatIsWrong) {
  expectEachHolds(valueOf, {{"9223372036854775807 + 1", "out of range"},
                            {"[1][1]", "error: "},
                            {"1 +", "expression:1:4"},
                            {"clustr.nodes", "did you mean 'cluster'?"},
                            {"cluster.nodes.map(n, n.adress)", "did you mean 'address'?"},
                            {"'a'.startWith('a')", "did you mean 'startsWith'?"},
                            {"cluster.objects('v1', 'Pod')", "objects() is not a method"},
                            {"objects()", "literal strings"},
                            {"objects('v1', 'P' + 'od')", "literal strings"}});
}

TEST(Cel, UnknownFlowsUnlessTheOtherSideDecides) {
  expectEach(valueOf, {{"$U + 'x'", kUnknown},
                       {"$U == null", kUnknown},
                       {"$U == '' ? 1 : 1", kUnknown},
                       {"!($U == '')", kUnknown},
                       {"true && $U == ''", kUnknown},
                       {"1 / 0 == 1 || $U == ''", kUnknown},
                       {"false && $U == ''", "false"},
                       {"$U == '' && false", "false"},
                       {"$U == '' || true", "true"}});
}

TEST(Cel, APartialListDecidesOnlyOnAWitness) {
  expectEach(valueOf, {{"$P.exists(x, x == 'a')", "true"},
                       {"$P.all(x, x == 'b')", "false"},
                       {"'a' in $P", "true"},
                       {"$P.exists(x, x == 'b')", kUnknownSize},
                       {"$P.all(x, x == 'a')", kUnknownSize},
                       {"'b' in $P", kUnknownSize},
                       {"$P.filter(x, false).size()", kUnknownSize},
                       {"($P + ['b']).size()", kUnknownSize},
                       {"$P == ['a']", kUnknownSize}});
}

TEST(Cel, LimitsDepthAndCost) {
  expectEachHolds(valueOf, {{std::string(5000, '(') + "1" + std::string(5000, ')'), "deep"},
                            {"1" + replaceAll(std::string(5000, '+'), "+", "+1"), "deep"},
                            {"lists.range(9000).map(a, lists.range(9000)).size() > 0 || true", "too costly"},
                            {"lists.range(100000000000).size()", "error: "}});
}

}  // namespace
}  // namespace etcdlint::test
