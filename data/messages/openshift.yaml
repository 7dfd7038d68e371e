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
    - 'expected NODE_\w+ to be [\w.:\[\]]+, got [\w.:\[\]]+'
    - 'environment variable NODE_\w+ must be set'
  examples:
    - line: Expected node IP to be 10.0.0.66 got 10.0.0.12
    - line: Expected etcd url host to be 10.0.0.66 got 10.0.0.12
    - line: "/bin/sh: line 12: NODE_master_2_IP: unbound variable"
    - line: "/bin/sh: line 3: NODE_master_2_ETCD_URL_HOST: not set"
    - line: 'Error: expected NODE_a_IP to be 10.0.0.2, got 10.0.0.1'
    - line: 'Error: environment variable NODE_a_IP must be set'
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

- id: waiting-to-be-added
  meaning: The node has no data and no member, so its pod waits for the operator to add one.
  source: openshift/etcd, discover-etcd-initial-cluster
  containers: [etcd]
  cause: its node is not in the member list, and the operator has not added it
  fix: Read the etcd operator's log for the reason. It adds no member while another one is unhealthy.
  text:
    - 'not found in member list, check operator logs'
  examples:
    - line: 'member "https://10.0.0.1:2380" not found in member list, check operator logs for possible scaling problems'
  nearMisses:
    - 'member "https://10.0.0.1:2380" not found in member list but dataDir exists'
