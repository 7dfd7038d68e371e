# Any other Kubernetes whose etcd is a pod.
title: Kubernetes
source: the page on operating etcd clusters in kubernetes/website
priority: 30
markers:
  - found: etcdPod
