formatVersion: 2
id: member-node-mismatch
summary: A member has no control-plane node, or a control-plane node has no member
severity: error
why: >-
  A member whose machine is gone still counts toward the majority, and prevents the operator from adding its
  replacement. A node without a member makes the cluster look more fault-tolerant than it is.
fix: |
  If a member's machine is permanently gone, check that the other members are healthy, and then remove it:

      etcdctl member remove ID

  If a node has no member, it needs a new one. No member can be added while a voter is down.
  {{ cluster.advice.addMember }}
explains: [member-unhealthy, member-count-unexpected, member-quorum-at-risk, member-pod-not-ready, endpoint-list-mismatch, env-endpoints-stale, endpoint-apiserver-stale]
appliesTo: cluster.hasStackedEtcd
transientSeverity: note
gateSeverity: error
checks:
  - name: no-node
    forEach:
      member: cluster.members
    # A member that is known only from a health check has no peer URLs, and may be a load balancer.
    when: "!member.peerUrls.isEmpty()"
    unless: member.isBootstrap
    assert: member.node != null && member.node.isRegistered
    transient: cluster.installing || member.isAdded
    node: member.owner
    message: "member {{ member }} at {{ member.peerHost }} is not on any control-plane node"
    fix: If its machine is permanently gone, run `etcdctl member remove {{ member.hexId }}`.
    evidence:
      - {at: member.peerHost, label: the member's peer URL}
      - {forEach: {node: cluster.nodes}, at: node.address, label: "{{ node }}'s address"}
  - name: no-member
    forEach:
      node: cluster.nodes
    when: node.isRegistered
    unless: [node.isLeaving, node.isVacated]
    assert: node.member != null
    transient: cluster.installing || node.isJoining
    node: node
    message: "{{ node }} is a control-plane node, but it is not an etcd member"
    fix:
      - when: cluster.hasOperator
        text: Read the etcd operator's log to find out why it has not added the member.
      - text: Add it as a learner, and then promote it.
    evidence:
      - {at: node, label: the node}
      - {at: cluster.members, label: "the members are {{ cluster.members }}"}
tests:
  - name: a machine was replaced and its member was not
    fixture: healthy
    edits:
      - {file: etcd_info/member_list.json, replace: master-2, with: master-old}
      - {file: etcd_info/member_list.json, replace: 10.0.0.12, with: 10.0.0.9}
    expect: [{subject: master-old, check: no-node}, {subject: master-2, check: no-member}]
  - name: the member has another name, at the node's address
    fixture: healthy
    edits: [{file: etcd_info/member_list.json, replace: master-2, with: master-2-0badcafe}]
    expect: []
  - name: an annotation gives the member's name
    fixture: address-changed
    edits:
      - {file: etcd_info/member_list.json, replace: master-2, with: master-2-0badcafe}
      - {object: Node/master-2, patch: {metadata: {annotations: {etcd.rke2.cattle.io/node-name: master-2-0badcafe}}}}
    expect: []
  - name: etcd runs on other machines
    files:
      paste.txt: |
        cp-1   Ready   control-plane   9d   v1.34.1   10.0.0.1
        1a, started, etcd-1, https://10.0.1.1:2380, https://10.0.1.1:2379, false
    expect: []
    status: skipped
