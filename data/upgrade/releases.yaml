# What the gate knows of releases. A target past `newest` is reported as newer than this data.
# `etcd` maps the first release of a run to the minor version of etcd that the run ships.
OpenShift:
  source: the version at the tips of openshift/etcd's release branches
  newest: "4.21"
  etcd: {"4.4": "3.3", "4.5": "3.4", "4.9": "3.5", "4.21": "3.6"}
Kubernetes:
  source: SupportedEtcdVersion in cmd/kubeadm/app/constants/constants.go of kubernetes/kubernetes
  newest: "1.36"
  etcd: {"1.14": "3.3", "1.17": "3.4", "1.22": "3.5", "1.34": "3.6"}
etcd:
  source: the flags in embed/config.go at each release tag of etcd-io/etcd, and the upgrade guides in etcd-io/website
  newest: "3.7"
