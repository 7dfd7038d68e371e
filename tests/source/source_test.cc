#include "base/strings.h"
#include "source/walk.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

class Source : public testing::Test {
 protected:
  Source() { scratch.write("top", files); }

  MemoryFiles read(const std::string& name) {
    return readFiles(scratch.path(name), [](std::string_view) { return true; }, problems);
  }

  const MemoryFiles files = {{"a.txt", "one"}, {"deep/er/b.txt", std::string(300'000, 'b')}, {"empty", ""}};
  Scratch scratch;
  Problems problems;
};

TEST_F(Source, EveryArchiveGivesWhatTheFolderGives) {
  ASSERT_EQ(scratch
                .run("cd top && tar cf ../a.tar . && tar czf ../a.tgz . && tar cJf ../a.txz . && "
                     "tar --zstd -cf ../a.tzst . && zip -qr ../a.zip . && cp ../a.tgz ../no-ending")
                .code,
            0);
  for (const std::string name : {"top", "a.tar", "a.tgz", "a.txz", "a.tzst", "a.zip", "no-ending"})
    EXPECT_TRUE(read(name) == files) << name;
  EXPECT_EQ(describeAll(problems), "");
}

TEST_F(Source, ACompressedFileIsThatFile) {
  scratch.run("gzip top/a.txt");
  EXPECT_EQ(read("top/a.txt.gz"), (MemoryFiles{{"a.txt.gz", "one"}}));
}

TEST_F(Source, ACutOffArchiveSaysSoAndKeepsWhatCameBefore) {
  scratch.run(
      "tar cf a.tar -C top a.txt deep; head -c 100000 a.tar > inside.tar; head -c 1024 a.tar > between.tar;"
      "gzip < a.tar | head -c -20 > a.tgz");
  for (const std::string name : {"inside.tar", "between.tar", "a.tgz"}) {
    problems.clear();
    EXPECT_EQ(read(name)["a.txt"], "one") << name;
    EXPECT_TRUE(holds(describeAll(problems), name + ": is cut off"));
  }
}

TEST_F(Source, LinksNeverLeaveTheFolder) {
  scratch.write("outside", "secret");
  scratch.run("cd top; ln -s ../outside out; ln -s .. loop; ln -s a.txt in; mkfifo pipe");
  MemoryFiles expected = files;
  expected["in"] = "one";
  EXPECT_TRUE(read("top") == expected);
}

TEST_F(Source, AMissingPathIsNamed) {
  read("nowhere");
  EXPECT_TRUE(holds(describeAll(problems), "nowhere: cannot be read: No such file"));
}

}  // namespace
}  // namespace etcdlint::test
