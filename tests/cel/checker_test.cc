#include "cel/checker.h"

#include "base/strings.h"
#include "cel/parser.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

cel::VocabularyPtr vocabularyOf(cel::Vocabulary::Of of, std::set<std::string> words) {
  return std::make_shared<cel::Vocabulary>(cel::Vocabulary{of, std::move(words)});
}

const cel::Host& boxHost() {
  static const RecordType box = {"Box",
                                 "",
                                 {{"name", "string", "", "", {}},
                                  {"count", "int", "", "", {}},
                                  {"isOpen", "bool", "", "", {}},
                                  {"next", "Box?", "", "", {}},
                                  {"raw", "map", "", "", {}},
                                  {"stage", "string{current,target}", "", "", {}},
                                  {"roles", "list<string{peer,client}>", "", "", {}},
                                  {"setting", "string?", "", "flag", {}},
                                  {"group", "string", "", "group", {}}}};
  static const cel::Host host = [] {
    cel::Host made{{&box}, {}, vocabularyOf(cel::Vocabulary::Of::Flags, {"heartbeat-interval", "name"})};
    for (const char* signature : {"isTrue(bool) -> bool", "present(list<T>) -> list<T>"})
      made.functions.add(signature, {});
    return made;
  }();
  return host;
}

// Returns the expression's type, or else "COLUMN: MESSAGE" for each error.
std::string checkBoxes(const std::string& source) {
  cel::Environment environment(boxHost());
  environment.declare("b", cel::parseType("Box"));
  environment.declare("boxes", cel::parseType("list<Box>"));
  for (const auto& [name, group] : {std::pair("elections", "leader"), {"dials", "peer"}}) {
    cel::Type search = cel::namedType("Box");
    search.groups = vocabularyOf(cel::Vocabulary::Of::Groups, {group});
    environment.declare(name, cel::containerType("list", search));
  }
  const cel::Checked checked = cel::checkExpression(cel::parse(source), environment);
  cel::reportNullUses(checked, environment);
  Strings errors;
  for (const SyntaxError& error : environment.errors())
    errors.push_back(std::to_string(problemAt(error).column) + ": " + error.message);
  return errors.empty() ? checked.type.text() : join(errors, "\n");
}

TEST(Checker, InfersTypes) {
  expectEach(checkBoxes, {{"b.count == 1.0 && b.count < 2u", "bool"},
                          {"[] + boxes.filter(x, x.isOpen)", "list<Box>"},
                          {"boxes.map(x, [x.name]).flatten().sort()", "list<string>"},
                          {"boxes.first().next.count.orValue(0)", "int"},
                          {"b.?next.optMap(x, x.name)", "optional<string>"},
                          {"boxes.transformList(i, x, i + x.count).sum()", "int"},
                          {"timestamp(0) - timestamp(1)", "duration"},
                          {"cel.bind(c, cidr(b.name), c.ip())", "IP"},
                          {"b.isOpen ? null : b", "Box"},
                          {"[1, 'a']", "list"},
                          {"b.raw.a.b + b.raw['c']", "dyn"},
                          {"dyn(b.name) != 5 && dyn(b.next).isOpen", "bool"}});
}

TEST(Checker, ChecksOperatorsFunctionsAndMacros) {
  expectEach(
      checkBoxes,
      {{"b.name != 5", "8: '!=' compares string with int, which are never equal"},
       {"b.next != b.name", "8: '!=' compares Box with string, which are never equal"},
       {"boxes.first() == b", "15: '==' compares optional<Box> with Box, which are never equal"},
       {"b.count + 1.0", "9: '+' does not apply to (int, double)"},
       {"b < b", "3: '<' does not apply to (Box, Box)"},
       {"b.name in boxes", "8: 'in' does not apply to (string, list<Box>)"},
       {"b.name.contains(1)", "8: 'contains' does not apply to (string, int); use <string>.contains(string)"},
       {"b.setting(1)", "11: Box.setting() takes one string, found int"},
       {"b.setting()", "3: Box.setting() takes one string"},
       {"b.isOpen && b.count", "15: expected a bool, found int"},
       {"boxes.all(x, x.name)", "16: expected a bool, found string"},
       {"b.name.exists(x, true)", "8: exists() needs a list, found string"},
       {"boxes.sortBy(x, x)", "17: sortBy() cannot use Box here"},
       {"boxes['a']", "6: list<Box> cannot be indexed by string"},
       {"(boxes + boxes)[0].nme", "20: Box has no field 'nme'; did you mean 'name'?"},
       {"(b.isOpen ? 1 : 'a') == 1", "11: the branches have different types: int and string"},
       {"b.isOpen ? b : 'a'", "mixed"},
       {"b.name == null", "8: 'b.name' is never null; to test for missing evidence, use known()"}});
}

TEST(Checker, AcceptsAGuardedNull) {
  for (const char* source :
       {"b.next != null && b.next.isOpen", "b.next.isOpen && null != b.next",
        "b.next == null || b.next.isOpen", "!(b.next == null || b.isOpen) && b.next.isOpen",
        "b.next == null ? false : b.next.isOpen", "has(b.next) && b.next.isOpen",
        "b.next == b && b.next.isOpen", "b.next in boxes && b.next.isOpen",
        "b.next != null && b.next != null", "isTrue(!b.next.next.isOpen)",
        "isTrue(b.next.next.isOpen) && b.next.next.count > 0", "isTrue(boxes.exists(x, x.next.isOpen))",
        "b.setting('name') != null && b.setting('name').size() > 0",
        "boxes.filter(x, x.next != null).all(y, y.next.isOpen)",
        "boxes.map(x, x.next).filter(x, x != null)[0].isOpen",
        "boxes.map(x, x.next != null, x.next)[0].isOpen",
        "(b.next != null ? [b.next] : []).all(x, x.isOpen && b.next.isOpen)",
        "cel.bind(n, b.next, n != null && b.next.isOpen)",
        "cel.bind(ok, b.next != null, ok && b.next.isOpen)"})
    EXPECT_EQ(checkBoxes(source), "bool") << source;
}

TEST(Checker, RefusesAnUnguardedNull) {
  EXPECT_EQ(checkBoxes("b.next.isOpen"), "3: 'b.next' may be null; test it with '!= null' first");
  EXPECT_EQ(checkBoxes("b.setting('name') + ''"),
            "3: the result of setting() may be null; test it with '!= null' first");
  for (const char* source :
       {"b.next != null || b.next.isOpen", "b.next == null && b.next.isOpen",
        "b.next.isOpen && b.next.isOpen", "(b.next != null || b.isOpen) && b.next.isOpen",
        "b.next != null ? true : b.next.isOpen", "b.next != null && b.next.next.isOpen",
        "!isTrue(b.next.isOpen) && b.next.isOpen", "isTrue(b.next.isOpen || b.isOpen) && b.next.isOpen",
        "b.setting('name') != null && b.setting('heartbeat-interval').size() > 0",
        "boxes.all(x, boxes.all(y, x.next != null && y.next.isOpen))",
        "(boxes.filter(x, x.next != null) + boxes).all(y, y.next.isOpen)"})
    EXPECT_TRUE(holds(checkBoxes(source), "may be null")) << source;
}

TEST(Checker, ChecksEnumeratedValuesFlagsAndGroups) {
  expectEach(
      checkBoxes,
      {{"b.stage != 'curent'", "12: this value is never 'curent'; did you mean 'current'?"},
       {"'old' == b.stage", "1: this value is never 'old'; the values are 'current', 'target'"},
       {"b.stage in ['current', 'targt']", "24: this value is never 'targt'; did you mean 'target'?"},
       {"'pear' in b.roles", "1: this value is never 'pear'; did you mean 'peer'?"},
       {"b.stage in ['current', 'target'] && b.stage != b.name && b.stage + '' != 'x'", "bool"},
       {"(b.isOpen ? b.stage : 'none') == 'none'", "bool"},
       {"b.setting('heartbeat-intervall')",
        "11: 'heartbeat-intervall' is not a flag of any etcd release; did you mean 'heartbeat-interval'?"},
       {"['name', 'other'].map(f, b.setting(f))", "10: 'other' is not a flag of any etcd release"},
       {"[b.setting('name'), b.setting(b.name)]", "list<string>"},
       {"present(elections).filter(s, s.isOpen).map(s, s.group('leeder'))",
        "55: the signature has no capture group 'leeder'; did you mean 'leader'?"},
       {"(elections + dials)[0].group('x')",
        "30: the signature has no capture group 'x'; the groups are 'leader', 'peer'"},
       {"(elections + dials).map(s, s.group('leader') + s.group('peer'))", "list<string>"},
       {"(elections + boxes)[0].group('x')", "string"}});
}

TEST(Checker, EverySignatureNamesARealResultType) {
  const std::set<std::string> names = {
      "bool", "int", "uint", "double", "string", "bytes",    "timestamp", "duration", "map", "list",
      "type", "dyn", "IP",   "CIDR",   "URL",    "Quantity", "Semver",    "T",        "O"};
  for (const auto& [name, function] : cel::library().functions) {
    for (const cel::Overload& overload : function.overloads) {
      const cel::Type result = cel::parseType(overload.result);
      EXPECT_TRUE(names.contains(result.element ? result.element->name : result.name)) << overload.signature;
    }
  }
}

}  // namespace
}  // namespace etcdlint::test
