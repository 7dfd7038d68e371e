#include "base/address.h"
#include "base/strings.h"
#include "base/time.h"
#include "support/support.h"
#include "value/compare.h"

namespace etcdlint::test {
namespace {

TEST(Value, ComparesNumbersExactlyAcrossKinds) {
  EXPECT_TRUE(isSame(Value::integer(3), Value::unsignedInteger(3)));
  EXPECT_TRUE(isSame(Value::integer(3), Value::real(3.0)));
  EXPECT_FALSE(isSame(Value::integer(-1), Value::unsignedInteger(UINT64_MAX)));
  EXPECT_FALSE(isSame(Value::unsignedInteger(UINT64_MAX), Value::unsignedInteger(UINT64_MAX - 1)));
}

TEST(Value, APartialListContainsOnlyWhatIsFoundInIt) {
  const Value partial = Value::list({Value::integer(1)}, {"the rest"});
  EXPECT_TRUE(listContains(partial, Value::integer(1)).isTrue());
  EXPECT_EQ(listContains(partial, Value::integer(2)).missing(), Missing{"the rest"});
  EXPECT_TRUE(listContains(Value::list({Value::integer(1)}), Value::integer(2)).isFalse());
}

TEST(Text, ASubstitutionPointsAtWhatItReplaced) {
  const TextPtr file = Text::file("f", "é NAME\nand NAME too\n");
  const TextPtr filled = Text::substituted(file, "NAME", "a-much-longer-name");
  const auto place = [&filled](const std::string& word) {
    const size_t at = filled->bytes().rfind(word);
    return placeOf(Value().at(spanOf(filled, at, at + word.size())));
  };
  expectEach(place, {{"a-much-longer-name", "2:5 NAME"}, {"too", "2:10 too"}, {"é a-much", "1:1 é NAME"}});
}

TEST(Address, HasOneCanonicalForm) {
  const auto canonical = [](const std::string& text) {
    const auto address = IpAddress::parse(text);
    return address ? address->text() : "none";
  };
  expectEach(canonical, {{"FD00:0:0:0:0:0:0:01", "fd00::1"},
                         {"::ffff:10.0.0.1", "10.0.0.1"},
                         {"10.0.0.01", "none"},
                         {"10.0.0", "none"},
                         {"[fd00::1]", "none"}});
}

TEST(Url, FindsHostAndPort) {
  const auto parts = [](const std::string& text) {
    const Url url = Url::split(text);
    return std::string(url.host) + " " + std::string(url.port);
  };
  expectEach(parts, {{"https://a.example:2379/x?y", "a.example 2379"},
                     {"https://[fd00::1]:2380", "[fd00::1] 2380"},
                     {"https://fd00::1:2380", "fd00::1 2380"},
                     {"http://user:pw@h", "h "},
                     {"10.0.0.1:2379", "10.0.0.1 2379"}});
}

TEST(Time, ReadsOffsetsAndRefusesDatesThatDoNotExist) {
  const auto read = [](const std::string& text) {
    const auto time = parseTimeOrDate(text) ? parseTimeOrDate(text) : parseGoTime(text);
    return time ? formatRfc3339(*time) : "none";
  };
  expectEach(read, {{"2024-02-29", "2024-02-29T00:00:00Z"},
                    {"2025-02-29", "none"},
                    {"2025-01-01T01:30:00.25+02:00", "2024-12-31T23:30:00.25Z"},
                    {"2025-06-02 09:30:00.5 -0400 EDT m=+0.5", "2025-06-02T13:30:00.5Z"},
                    {"01/02/2025", "none"}});
}

TEST(Strings, SuggestsOnlyACloseWord) {
  EXPECT_EQ(didYouMean("subjcet", {"severity", "subject"}), "; did you mean 'subject'?");
  EXPECT_EQ(didYouMean("banana", {"severity", "subject"}), "");
}

}  // namespace
}  // namespace etcdlint::test
