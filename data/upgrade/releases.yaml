# The newest minor release of each product that etcdlint has data on. The gate reports a newer target as such.
# Each distribution's file says which etcd its releases bring.
OpenShift:
  source: the release branches of openshift/etcd
  newest: "4.21"
Kubernetes:
  source: the release branches of kubernetes/kubernetes
  newest: "1.36"
etcd:
  source: the flags in embed/config.go at each release tag of etcd-io/etcd, and the upgrade guides in etcd-io/website
  newest: "3.7"
