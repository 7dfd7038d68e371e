#include "model/cluster.h"

#include "distribution/missing.h"
#include "evidence/overlay.h"

namespace etcdlint {

const Evidence& Cluster::evidence() const { return overlay_.state().evidence; }
const InputFiles& Cluster::files() const { return overlay_.state().files; }
const Assumptions& Cluster::assumed() const { return overlay_.assumed; }
const Limits& Cluster::limits() const { return overlay_.state().limits; }
Problems& Cluster::problems() const { return overlay_.problems(); }
const Value& Cluster::objects(const Collection& collection) const { return overlay_.listObjects(collection); }

Value Cluster::object(const Collection& collection, std::string_view name) const {
  return overlay_.findObject(collection, name);
}

const Value& Cluster::memo(Finder find) const {
  if (const auto found = memos_.find(find); found != memos_.end()) return found->second;
  return memos_.try_emplace(find, find(*this)).first->second;
}

Value reportWrongType(const Cluster& cluster, const Value& wrong, std::string_view expected) {
  cluster.problems().push_back(problemAt(
      wrong.span(),
      "this value has the type " + wrong.typeName() + ", but should have the type " + std::string(expected)));
  return Value::unknown(missing::kValidInput);
}

}  // namespace etcdlint
