#include "read/document/documents.h"

#include "base/strings.h"
#include "read/document/decode.h"
#include "read/document/objects.h"
#include "read/document/secret.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

std::string documentsIn(const std::string& text) {
  Problems problems;
  const Values documents = readDocuments(decodeText("f", text), problems);
  return describeAll(problems) + compact(Value::list(documents));
}

Value documentIn(const std::string& text) {
  Problems problems;
  Value document = readEmbedded(decodeText("f", text), problems);
  EXPECT_EQ(describeAll(problems), "");
  return document;
}

TEST(Yaml, AnUnquotedMaskIsText) {
  EXPECT_EQ(documentsIn("a: ***HIDDEN***\nb: [***, x***]"), R"([{"a":"***HIDDEN***","b":["***","x***"]}])");
}

TEST(Yaml, ScalarsGetTheTypesThatKubernetesGivesThem) {
  const auto typed = [](const std::string& text) {
    const Value value = documentIn("a: " + text)["a"];
    return value.typeName() + " " + compact(value);
  };
  expectEach(typed, {{"yes", "bool true"},
                     {"Off", "bool false"},
                     {"'yes'", R"(string "yes")"},
                     {"0644", "int 420"},
                     {"1_000", "int 1000"},
                     {"18446744073709551615", "uint 18446744073709551615"},
                     {"~", "null_type null"},
                     {"=", R"(string "=")"},
                     {"1:30", R"(string "1:30")"},
                     {"2025-01-01", R"(string "2025-01-01")"},
                     {"10.0.0.1", R"(string "10.0.0.1")"},
                     {"!!str 5", R"(string "5")"}});
  EXPECT_EQ(documentIn("a: 2e+09")["a"].asDouble(), 2e9);
}

TEST(Yaml, ReadsDocumentsAnchorsAndMerges) {
  expectEach(documentsIn,
             {{"a: 1\n---\n---\nb: 2\n", R"([{"a":1},{"b":2}])"},
              {"a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}", R"([{"a":{"p":1,"q":2},"b":{"p":1,"q":3}}])"},
              {"{a: 1}", R"([{"a":1}])"},
              {"metadata: {managedFields: [{a: 1}], name: x}", R"([{"metadata":{"name":"x"}}])"}});
}

TEST(Yaml, AnErrorNamesItsLineAndTheNextDocumentIsStillRead) {
  expectEachHolds(documentsIn, {{"a: 1\nb:\n\t- x\n---\nc: 3\n", "f:3:1: invalid YAML"},
                                {"a: 1\nb:\n\t- x\n---\nc: 3\n", "not tabs\n[{\"c\":3}]"},
                                {"a: \"cut off", "seems to be cut off"},
                                {"a: *nowhere", "f:1:"},
                                {"a: {{ .Values.x }}", "a template that was not rendered"},
                                {",", "invalid YAML"}});
}

TEST(Documents, RefuseInputThatExceedsALimit) {
  std::string aliases = "a0: &a0 [x]\n";
  for (int i = 1; i < 30; ++i) {
    const std::string previous = "*a" + std::to_string(i - 1);
    aliases +=
        "a" + std::to_string(i) + ": &a" + std::to_string(i) + " [" + previous + ", " + previous + "]\n";
  }
  expectEachHolds(documentsIn, {{"a: " + std::string(5000, '['), "deeper than the limit"},
                                {"{\"a\":" + std::string(5000, '['), "deeper than the limit"},
                                {aliases, "aliases expand past the limit"}});
}

TEST(Json, KeepsIntegersExactAndReadsDocumentsBackToBack) {
  EXPECT_EQ(documentsIn(R"({"a":16561076443232440189} {"b":-9007199254740993})"),
            R"([{"a":16561076443232440189},{"b":-9007199254740993}])");
  EXPECT_EQ(placeOf(documentIn("{\n \"é\": [1,  234]}")["é"].items()[1]), "2:12 234");
  EXPECT_TRUE(holds(documentsIn("{\"a\": 1,\n\"b\": \"hunter2"), "f:2:"));
  EXPECT_FALSE(holds(documentsIn("{\"a\": 1,\n\"b\": \"hunter2"), "hunter2"));
}

TEST(Documents, ReadTheSameHoweverTheyWereSaved) {
  const std::string expected = R"([{"a":"x\ny\n"}])";
  std::string utf16 = "\xFF\xFE";
  for (const char c : std::string("a: |\r\n  x\r\n  y\r\n")) utf16 += {c, '\0'};
  expectEach(documentsIn, {{"a: |\r\n  x\r\n  y\r\n", expected},
                           {"\xEF\xBB\xBF"
                            "a: |\n  x\n  y\n",
                            expected},
                           {utf16, expected},
                           {"$ oc get cm -o yaml\na: |\n  x\n  y\n$ ", expected},
                           {"```json\n{\"a\": \"x\\ny\\n\"}\n```\n", expected}});
}

TEST(Documents, AnEmbeddedValuePointsAtItsPhysicalLine) {
  const auto place = [](const std::string& text) {
    Problems problems;
    return placeOf(readEmbedded(textOf(documentIn(text)["pod"]), problems)["ip"]);
  };
  expectEach(place, {{"x: 1\npod: |\n  name: é\n  ip: 10.0.0.1\n", "4:7 10.0.0.1"},
                     {"pod: \"name: \\\"a\\\"\\n\\\n  ip:\n  \\ 10.0.0.1\\n\"\n", "3:5 10.0.0.1"},
                     {"pod: '{\"name\": \"it''s\",\n  \"ip\": 7}'\n", "2:9 7"},
                     {R"({"pod": "{\"a\": \"\u00e9\", \"ip\": 7}"})", "1:38 7"}});
}

TEST(Objects, ComeOutOfEveryKindOfList) {
  const auto names = [](const std::string& text) {
    Strings found;
    for (const Value& object : objectsIn(documentIn(text)))
      found.push_back(object["kind"].str() + "/" + nameOf(object));
    return join(found, " ");
  };
  expectEach(names, {{"{kind: PodList, items: [{metadata: {name: a}}]}", "Pod/a"},
                     {"{kind: List, items: [{kind: Node, metadata: {name: a}}]}", "Node/a"},
                     {"[{kind: Node, metadata: {name: a}}]", "Node/a"},
                     {"{kind: PodList, items: null}", ""}});
}

TEST(Secret, ARedactedValueIsUnknownAndABrokenOneAnError) {
  const auto value = [](const std::string& field) {
    const Value read = secretValue(documentIn("data: {k: '" + field + "'}"), "k", "keys");
    return read.isError() ? read.str() : compact(read);
  };
  expectEach(value, {{"aGVsbG8=", R"("hello")"},
                     {"MTY3OSBieXRlcyBsb25n", R"({"unknown":["keys"]})"},
                     {"", R"({"unknown":["keys"]})"},
                     {"<redacted>", R"({"unknown":["keys"]})"},
                     {"not base64!", "it is not base64"}});
}

}  // namespace
}  // namespace etcdlint::test
