#include "model/pki/certificate_store.h"

#include "distribution/missing.h"
#include "model/openshift/status.h"

namespace etcdlint {
namespace {

Value lacks(const CertificateStore& store, const Value& nodeName) {
  std::vector<std::string> absent;
  for (const std::string& prefix : store.prefixes) {
    for (const char* extension : {".crt", ".key"}) {
      const std::string file = prefix + nodeName.str() + extension;
      if (store.secret["data"].find(file) == nullptr && store.secret["stringData"].find(file) == nullptr)
        absent.push_back(file);
    }
  }
  return stringList(absent).at(store.secret["data"].span());
}

// Adds the Secret of this name, and its copies in the revisions in use.
void addCopies(const Cluster& cluster, const std::string& name, const std::vector<std::string>& prefixes,
               Values& stores) {
  std::set<int64_t> numbers = revisionsInUse(operatorStatus(cluster));
  numbers.insert(0);
  for (const int64_t number : numbers) {
    const Value secret =
        cluster.object(collections::kEtcdSecrets, number == 0 ? name : name + "-" + std::to_string(number));
    // Some scrubbers drop a Secret's data altogether.
    if (!secret["data"].isPresent() && !secret["stringData"].isPresent()) continue;
    auto& store = cluster.add<CertificateStore>();
    store.secret = secret;
    store.prefixes = prefixes;
    if (number != 0) store.revision = Value::integer(number);
    stores.push_back(store.self());
  }
}

}  // namespace

const RecordType& CertificateStore::recordType() {
  using F = FieldsOf<CertificateStore>;
  static const RecordType type = {
      "CertificateStore",
      "A Secret with every node's certificate files: `etcd-all-certs`, or one of the three `etcd-all-*` "
      "Secrets up to 4.7.",
      {
          F::field("name", "string", "The Secret's name.", &CertificateStore::label),
          F::field("revision", "int?", "The revision that this copy belongs to; null for the current Secret.",
                   &CertificateStore::revision),
          F::method("lacks", "string", "list<string>",
                    "The files that it should hold for the node of this name, but does not.", lacks),
      }};
  return type;
}

Value findCertificateStores(const Cluster& cluster) {
  Values stores;
  addCopies(cluster, "etcd-all-certs", {"etcd-peer-", "etcd-serving-", "etcd-serving-metrics-"}, stores);
  if (stores.empty()) {
    for (const std::string role : {"peer", "serving", "serving-metrics"})
      addCopies(cluster, "etcd-all-" + role, {"etcd-" + role + "-"}, stores);
  }
  const bool isPartial = stores.empty() || cluster.objects(collections::kEtcdSecrets).isPartial();
  return Value::list(std::move(stores), isPartial ? Missing{std::string(missing::kEtcdSecrets)} : Missing());
}

}  // namespace etcdlint
