formatVersion: 2
id: env-ip-mismatch
summary: The address in a node's variables is not the node's address
severity: error
column: env
why: >-
  The pod's first container compares `NODE_<name>_IP` with the pod's IP, and stops if they differ. So etcd will not
  come back after its next restart. The operator uses the node's first InternalIP in the cluster's IP family. A change
  in the order of the addresses therefore has the same effect as a new DHCP lease.
fix: |
  Do not restart the node's etcd pod, and do not drain another control-plane node.
  The safest repair is to give the node its old address back, as its first InternalIP. Use a static address or a DHCP reservation.
  If the node must keep the new address, take a backup first. {{ cluster.advice.changeMemberAddress }}
explains: [env-restore-stale, log-startup-failed, member-unhealthy, member-pod-not-ready]
appliesTo: cluster.hasOperator
checks:
  - name: node
    forEach:
      instance: cluster.instances
    variables:
      own: instance.ownVariables
      node: instance.node
    when: own != null && own.ip != null && node != null && node.isAddressObserved
    # The first test can fail even if it is unknown which of the node's addresses etcd must use.
    assert: own.address in node.addresses && own.address == node.address
    node: node
    message: >-
      {{ instance.origin }} gives {{ node }} the address {{ own.address }}, but etcd must use {{ node.address }} there
    fix: Give {{ node }} the address {{ own.address }} back, or replace its member.
    evidence:
      - {at: own.ip, label: "NODE_{{ own.infix }}_IP in {{ instance.origin }}"}
      - {at: node.address, label: the node's address}
  - name: pod
    forEach:
      instance: cluster.instances
    variables:
      own: instance.ownVariables
      node: instance.node
      podDiffersFromNode: instance.podAddress != null && node != null && instance.podAddress != node.address
    when: podDiffersFromNode && own != null && own.ip != null
    assert: own.address == instance.podAddress
    node: node
    message: "{{ instance.origin }} has the IP {{ instance.podAddress }}, but its variables say {{ own.address }}"
    fix: Make the kubelet on {{ node }} use {{ own.address }} as its node IP.
    evidence:
      - {at: own.ip, label: "NODE_{{ own.infix }}_IP"}
      - {at: instance.podAddress, label: the pod's IP}
tests:
  - name: the node's address changed and the variables did not
    fixture: healthy
    edits: [{object: Node/master-1, replace: 10.0.0.11, with: 10.0.0.66}]
    expect: [{subject: master-1, check: node, at: 10.0.0.66}]
  - name: a new address comes before the one in use
    fixture: healthy
    edits:
      - object: Node/master-1
        patch: {status: {addresses: [{type: InternalIP, address: 10.9.0.11}, {type: InternalIP, address: 10.0.0.11}]}}
    expect: [master-1]
  - name: the pod and its node have different addresses
    fixture: healthy-single-node
    edits: [{object: Pod/etcd-master-0, patch: {status: {podIP: 10.0.0.66}}}]
    expect: [{check: pod}]
  - name: an IPv6 address is spelt another way
    fixture: healthy-ipv6
    edits: [{object: Node/master-1, replace: "fd00:1::11", with: "FD00:0001:0:0:0:0:0:0011"}]
    expect: []
  - name: on dual stack the other family comes first in the node's list
    fixture: healthy-dual-stack
    edits:
      - object: Node/master-1
        patch: {status: {addresses: [{type: InternalIP, address: "fd00:1::11"}, {type: InternalIP, address: 10.0.0.11}]}}
    expect: []
  - name: a masked address is unknown
    fixture: healthy
    edits: [{object: Node/master-1, replace: 10.0.0.11, with: "***HIDDEN***"}]
    expect: []
    status: skipped
  - name: the kubelet's own file has another address
    fixture: openshift-nodes
    files: {master-1/run/nodeip-configuration/primary-ip: 10.0.0.66}
    expect: [{subject: master-1, message: must use 10.0.0.66}]
  - name: only the manifest gives the node's address
    fixture: openshift-nodes
    expect: []
    status: skipped
