formatVersion: 1
id: member-node-mismatch
summary: A member has no control-plane node, or such a node has no member
severity: error
why: >-
  A member whose machine is gone still counts toward the majority, and keeps the operator from adding its
  replacement. A node with no member adds nothing to the margin that it seems to give.
fix: |
  For a member whose machine is gone for good, first check that the others are healthy, and then:

      etcdctl member remove ID

  For a node with no member, add one as a learner; on OpenShift, the etcd operator's log says why it has not. None can be added while a voter is down.
explains: [member-unhealthy, member-count-unexpected, member-quorum-at-risk, member-pod-not-ready, endpoint-list-mismatch, env-endpoints-stale, endpoint-apiserver-stale]
appliesTo: cluster.hasStackedEtcd
transientSeverity: note
gateSeverity: error
checks:
  - name: no-node
    forEach:
      member: cluster.members
    # A member that only a probe shows may be a load balancer.
    when: "!member.isBootstrap && member.peerUrls.size() > 0"
    assert: member.node != null && member.node.isRegistered
    transient: cluster.installing || member.isAdded
    node: member.owner
    message: "member {{ member }} at {{ member.peerHost }} is on no control-plane node"
    fix: If its machine is gone for good, run `etcdctl member remove {{ member.hexId }}`.
    evidence:
      - {at: member.peerHost, label: the member}
      - {forEach: {node: cluster.nodes}, at: node.address, label: "{{ node }}"}
  - name: no-member
    forEach:
      node: cluster.nodes
    when: node.isRegistered && !node.isLeaving && !node.isVacated
    assert: node.member != null
    transient: cluster.installing || node.isJoining
    node: node
    message: "{{ node }} is a control-plane node, but no etcd member"
    fix: "{{ shown(cluster.hasOperator) ? 'Find out from the log of the etcd operator why it is not added.' : 'Add it as a learner, and promote it.' }}"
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
