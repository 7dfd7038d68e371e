#include "read/storage/snapshot.h"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include <algorithm>
#include <memory>

#include "base/bytes.h"
#include "read/storage/bbolt.h"

namespace etcdlint {
namespace {

constexpr size_t kHashBytes = SHA256_DIGEST_LENGTH;
// etcd's restore expects a hash exactly when the file size modulo this number is kHashBytes.
constexpr size_t kSectorBytes = 512;

// Hashes a stream except for its last kHashBytes, and compares the hash with those bytes.
class TrailerCheck {
 public:
  TrailerCheck() {
    startOpenSsl();
    EVP_DigestInit_ex(digest_.get(), EVP_sha256(), nullptr);
  }

  void add(std::string_view chunk) {
    const size_t kept = std::min(chunk.size(), kHashBytes);
    const size_t leaving = tail_.size() - std::min(tail_.size(), kHashBytes - kept);
    EVP_DigestUpdate(digest_.get(), tail_.data(), leaving);
    EVP_DigestUpdate(digest_.get(), chunk.data(), chunk.size() - kept);
    tail_.erase(0, leaving).append(chunk.substr(chunk.size() - kept));
  }

  bool matches() {
    std::string hash(kHashBytes, '\0');
    EVP_DigestFinal_ex(digest_.get(), reinterpret_cast<unsigned char*>(hash.data()), nullptr);
    return hash == tail_;
  }

 private:
  std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> digest_{EVP_MD_CTX_new(), EVP_MD_CTX_free};
  std::string tail_;
};

// Returns the newer valid meta page. The second one starts at the page size, so if the first is too damaged
// to give that size, each possible size is tried.
std::optional<BoltMeta> newestMeta(std::string_view head, SnapshotFacts& facts) {
  const std::optional<BoltMeta> first = readBoltMeta(head);
  std::optional<BoltMeta> second;
  for (size_t offset = kSectorBytes; !second && offset < head.size() && offset <= kMaxBoltPageBytes;
       offset *= 2) {
    if (!first || first->pageSize == offset) second = readBoltMeta(head.substr(offset));
  }
  facts.validMetaPages = (first ? 1 : 0) + (second ? 1 : 0);
  return !first || (second && second->transaction > first->transaction) ? second : first;
}

void readBuckets(std::string_view rootPage, bool isBigEndian, SnapshotFacts& facts) {
  auto buckets = readBoltLeaf(rootPage, isBigEndian);
  if (!buckets) return;
  facts.isEtcds = buckets->contains("key");
  const auto keys = readBoltLeaf(inlinePageOf((*buckets)["key"]), isBigEndian);
  facts.hasKeys = *facts.isEtcds && (!keys || !keys->empty());
  if (auto cluster = readBoltLeaf(inlinePageOf((*buckets)["cluster"]), isBigEndian))
    facts.clusterVersion = (*cluster)["clusterVersion"];
}

}  // namespace

SnapshotFacts readSnapshot(SourceFile& file) {
  SnapshotFacts facts;
  PeekedFile content(file);
  const std::optional<BoltMeta> meta = newestMeta(content.peek(2 * kMaxBoltPageBytes), facts);
  const uint64_t rootStart = meta ? meta->rootPage * meta->pageSize : 0;
  std::string rootPage;
  TrailerCheck trailer;
  for (std::string_view chunk = content.nextChunk(); !chunk.empty(); chunk = content.nextChunk()) {
    trailer.add(chunk);
    const uint64_t wanted = rootStart + rootPage.size();
    if (wanted >= facts.size && wanted - facts.size < chunk.size())
      rootPage += chunk.substr(wanted - facts.size, kMaxBoltPageBytes - rootPage.size());
    facts.size += chunk.size();
  }
  if (facts.size % kSectorBytes == kHashBytes) facts.hashMatches = trailer.matches();
  if (!meta) return facts;
  facts.pageSize = meta->pageSize;
  facts.usedBytes = meta->highWaterPage * meta->pageSize;
  readBuckets(rootPage, meta->isBigEndian, facts);
  return facts;
}

}  // namespace etcdlint
