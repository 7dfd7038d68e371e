# What the scripts and helpers in OpenShift's etcd pod print.

- id: pod-variable-wrong
  meaning: The pod's NODE_* variables have no entry for this node, or name another address.
  source: cluster-etcd-operator, the scripts of the etcd pod
  containers: [etcd, etcd-ensure-env-vars]
  text:
    - 'Expected node IP to be [\w.:\[\]]+ got [\w.:\[\]]+'
    - 'Expected etcd url host to be [\w.:\[\]]+ got [\w.:\[\]]+'
    - 'line \d+: \w+: unbound variable'
    - 'line \d+: NODE_\w+_ETCD_URL_HOST: not set'
  examples:
    - line: Expected node IP to be 10.0.0.66 got 10.0.0.12
    - line: Expected etcd url host to be 10.0.0.66 got 10.0.0.12
    - line: "/bin/sh: line 12: NODE_master_2_IP: unbound variable"
    - line: "/bin/sh: line 3: NODE_master_2_ETCD_URL_HOST: not set"
  nearMisses:
    - 'echo "Expected node IP to be ${NODE_IP} got ${NODE_master_2_IP}" >&2'

- id: data-dir-does-not-fit-membership
  meaning: The node is a member but has no data, or has data but is no member. etcd is not launched.
  source: OpenShift's etcd, discover-etcd-initial-cluster
  containers: [etcd]
  groups: {lost: Set if the data is missing.}
  text:
    - 'dataDir has been (?P<lost>destroyed) and must be removed from the cluster'
    - 'not found in member list but dataDir exists'
  examples:
    - line: 'member "https://10.0.0.12:2380" dataDir has been destroyed and must be removed from the cluster'
      groups: {lost: destroyed}
    - line: 'member "https://10.0.0.12:2380" not found in member list but dataDir exists'
  nearMisses:
    - dataDir is present on master-2
