formatVersion: 1
id: upgrade-drain-blocked
summary: No control-plane node can be drained
severity: warning
gateSeverity: error
why: >-
  A guard pod on each control-plane node is ready only while its member is healthy, and their disruption
  budget lets one go at a time. With one already down, the next drain waits for ever, and the upgrade with
  it. The budget is doing its job: the fault is in the member.
fix: |
  Repair the member whose guard is not ready. Do not delete the budget or force the drain: that takes down a second member.
explains: [upgrade-cluster-busy]
appliesTo: cluster.hasOperator && !cluster.isSingleNode
transientSeverity: note
variables:
  unguarded: shown(cluster.nodes).filter(n, shown(n.guard != null && !n.guard.isReady))
  isUnderWay: cluster.installing || shown(cluster.nodes.exists(n, n.isChanging))
checks:
  - name: budget
    # With two-node fencing there are no guards.
    when: "!shown(cluster.topology == 'DualReplica')"
    assert: unguarded.size() == 0 && cluster.operator.allowedDisruptions > 0
    transient: isUnderWay
    message: "no control-plane node can be drained: {{ unguarded.size() == 0 ? 'the budget of the etcd guards allows no disruption' : 'the etcd guard is not ready on ' + unguarded.map(n, n.name).join(', ') }}"
    fix: Repair the member that is down; do not force the drain.
    evidence:
      - {at: cluster.operator.allowedDisruptions, label: the budget}
      - {forEach: {node: unguarded}, at: node.guard.isReady, label: "{{ node }}'s guard"}
  - name: node
    forEach:
      node: cluster.nodes
    assert: node.isReady
    transient: node.isChanging
    node: node
    message: "{{ node }} is not Ready, so no other control-plane node may be drained"
    fix: Bring {{ node }} back first.
    evidence:
      - {at: node.isReady, label: its Ready condition}
tests:
  - name: the budget is used up
    fixture: address-changed
    expect: [{check: budget, severity: warning, at: "disruptionsAllowed: 0"}]
  - name: with no budget in the dump, a guard tells
    fixture: address-changed
    edits: [{file: "*/poddisruptionbudgets/*", remove: true}]
    expect: [{message: not ready on master-2}]
  - name: a node is not Ready
    fixture: healthy
    edits: [{object: Node/master-1, patch: {status: {conditions: [{type: Ready, status: Unknown}]}}}]
    expect: [master-1]
  - name: a drain is going on
    fixture: address-changed
    edits: [{object: Node/master-2, patch: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}]
    expect: [{severity: note}]
  - name: one may go
    fixture: healthy
    expect: []
  - name: an absent budget is no evidence
    fixture: healthy
    edits: [{file: "*/poddisruptionbudgets/*", remove: true}]
    expect: []
    status: skipped
