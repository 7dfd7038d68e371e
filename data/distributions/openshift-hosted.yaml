# etcd runs in a management cluster, so none of it is in this cluster's dump.
title: OpenShift with a hosted control plane
source: ExternalTopologyMode in config/v1/types_infrastructure.go of openshift/api
priority: 100
markers:
  - topology: External
