#include "model/disk/mounts.h"

#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "model/cluster.h"
#include "model/config/container.h"
#include "model/config/instance.h"
#include "model/disk/node_files.h"
#include "read/document/objects.h"
#include "source/path.h"

namespace etcdlint {
namespace {

Value mountHolding(const Value& container, const std::string& path) {
  const Value mounts = container["volumeMounts"];
  Value deepest = Value().at(mounts.span());
  for (const Value& mount : mounts.items()) {
    const std::string folder = normalPath(mount["mountPath"].str());
    if (isWithin(normalPath(path), folder) && !path.empty() &&
        folder.size() >= normalPath(deepest["mountPath"].str()).size())
      deepest = mount;
  }
  return deepest;
}

Value hostPathIn(const Instance& instance, const Value& path) {
  if (instance.runsOnHost() || !path.isString()) return path;
  return hostPathOf(instance.pod(), etcdContainerOf(instance.pod()), path);
}

}  // namespace

Value volumeHolding(const Value& pod, const Value& container, const std::string& path) {
  Value mount = mountHolding(container, path);
  return mount.isNull() ? mount : itemNamed(pod["spec"]["volumes"], mount["name"].str());
}

Value hostPathOf(const Value& pod, const Value& container, const Value& path) {
  if (!path.isString()) return path;
  const Value mount = mountHolding(container, path.str());
  if (mount.isNull() && path.str().starts_with('/')) return Value().at(path.span());
  const Value folder = itemNamed(pod["spec"]["volumes"], mount["name"].str())["hostPath"]["path"];
  if (!folder.isString() || mount["subPathExpr"].isString()) return Value::unknown(shell::kRunTimeValues);
  const std::string rest = normalPath(path.str()).substr(normalPath(mount["mountPath"].str()).size());
  return Value::string(normalPath(folder.str() + "/" + mount["subPath"].str() + rest)).at(path.span());
}

Value hostPathOfSetting(const Instance& instance, std::string_view name) {
  const Value path = instance.givenSetting(name);
  return path.isString() && path.str().empty() ? Value() : hostPathIn(instance, path);
}

TextPtr readFileOf(const Instance& instance, const std::string& path) {
  if (instance.files != nullptr) return instance.files->read(hostPathIn(instance, Value::string(path)).str());
  const bool hasOwnFile = instance.runsOnHost() || instance.source == Instance::Source::Manifest;
  return hasOwnFile ? instance.cluster.overlay().textBeside(instance.origin.span(), leafOf(path)) : nullptr;
}

}  // namespace etcdlint
