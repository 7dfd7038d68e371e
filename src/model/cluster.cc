#include "model/cluster.h"

#include "evidence/evidence.h"

namespace etcdlint {

const Value& Cluster::objects(const Collection& collection) const {
  return evidence_.objects.list(collection);
}

Value Cluster::object(const Collection& collection, std::string_view name) const {
  return evidence_.objects.find(collection, name);
}

const Value& Cluster::memo(Finder find) const {
  if (const auto found = memos_.find(find); found != memos_.end()) return found->second;
  return memos_.try_emplace(find, find(*this)).first->second;
}

const Limits& Cluster::limits() const { return evidence_.allowance.limits(); }

}  // namespace etcdlint
