#include "model/openshift/operator_files.h"

#include "distribution/missing.h"
#include "model/cluster.h"
#include "model/disk/node_files.h"
#include "model/openshift/variables.h"
#include "read/document/documents.h"

namespace etcdlint {

Value findRestoreVariablesOn(const NodeFiles& files) {
  const std::string folder = std::string(places::kRevisions) + "/etcd-certs/configmaps/";
  const auto origin = [&files](const std::string& name) { return name + " on " + files.nodeName.str(); };
  if (files.isNameGuessed) return Value::unknown(missing::kNodeOfFile);
  ListBuilder sets;
  if (const TextPtr script = files.read(folder + "etcd-scripts/etcd.env"))
    sets.add(variablesOfScript(files.cluster, stringAt(spanOf(script)), origin("etcd.env"), files.nodeName));
  for (const std::string name : {"restore-etcd-pod/pod.yaml", "restore-etcd-pod/quorum-restore-pod.yaml"}) {
    const Value pod = readEmbedded(files.read(folder + name), files.cluster.problems());
    if (pod["spec"].isPresent())
      sets.add(variablesOfPod(files.cluster, pod, origin(name), false, files.nodeName));
  }
  return sets.build();
}

}  // namespace etcdlint
