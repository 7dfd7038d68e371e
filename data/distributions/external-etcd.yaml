# A node's files show an API server, but no etcd.
title: Kubernetes with external etcd
source: the page on high availability topologies in kubernetes/website
priority: 10
markers:
  - found: apiServer
