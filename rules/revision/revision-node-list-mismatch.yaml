formatVersion: 2
id: revision-node-list-mismatch
summary: The operator's list of nodes does not match the control-plane nodes
severity: error
why: >-
  The operator builds etcd's variables and its rollouts from its own list. A node that is not on the list gets no
  revision. A listed node that no longer exists blocks every rollout.
fix: |
  The operator follows the Nodes that have the master or arbiter role. Check those labels, and that the operator is running:

      oc logs -n openshift-etcd-operator deployment/etcd-operator
explains: [env-template-omits-node, env-names-departed-node, member-pod-not-ready, member-node-mismatch, revision-behind]
appliesTo: cluster.hasOperator
transientSeverity: note
variables:
  rollouts: cluster.operator.rollouts.filter(r, r.name == 'etcd')
checks:
  - name: unlisted
    forEach:
      rollout: rollouts
      node: cluster.nodes
    when: node.isRegistered && !node.isLeaving
    assert: rollout.nodes.exists(n, n.nodeName == node.name)
    transient: cluster.installing || node.isJoining
    node: node
    message: "{{ node }} is a control-plane node, but the etcd operator does not list it"
    fix: Check that the etcd operator is running.
    evidence:
      - {at: node, label: the node}
      - {at: rollout, label: "the operator lists {{ rollout.nodes }}"}
  - name: departed
    forEach:
      rollout: rollouts
      entry: rollout.nodes
    assert: entry.node != null && entry.node.isRegistered
    transient: cluster.installing || cluster.scaling
    node: entry.nodeName
    message: "the etcd operator lists {{ entry }}, which is not a control-plane node"
    fix: Check that the etcd operator is running.
    evidence:
      - {at: entry, label: listed here}
tests:
  - name: it lists the old node in place of the new one
    fixture: healthy
    edits: [{object: Etcd/cluster, replace: master-2, with: master-old}]
    expect: [{subject: master-2, check: unlisted}, {subject: master-old, check: departed}]
  - name: an arbiter is part of the control plane
    fixture: healthy
    edits: [{object: Node/master-2, replace: node-role.kubernetes.io/master, with: node-role.kubernetes.io/arbiter}]
    expect: []
