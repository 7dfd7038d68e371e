formatVersion: 2
id: upgrade-drain-blocked
summary: No control-plane node can be drained
severity: warning
gateSeverity: error
why: >-
  Each control-plane node has a guard pod, which is ready only while the node's member is healthy. The guards'
  PodDisruptionBudget allows one of them to be down at a time. If one is already down, the next drain waits forever,
  and so does the upgrade. The fault is in the member, not in the PodDisruptionBudget.
fix: |
  Repair the member whose guard pod is not ready. Do not delete the PodDisruptionBudget or force the drain, because that takes down a second member.
explains: [upgrade-cluster-busy]
appliesTo: cluster.hasOperator
unless: cluster.isSingleNode
transientSeverity: note
variables:
  unready: cluster.operator.nodesWithUnreadyGuard
checks:
  - name: budget
    # With two-node fencing there are no guard pods.
    unless: cluster.topology == 'DualReplica'
    assert: unready.isEmpty() && cluster.operator.allowedDisruptions > 0
    transient: cluster.installing || cluster.nodes.exists(n, n.isChanging)
    message:
      - when: unready.isEmpty()
        text: "no control-plane node can be drained: the etcd guards' PodDisruptionBudget allows no disruption"
      - text: "no control-plane node can be drained: the etcd guard is not ready on {{ unready }}"
    fix: Repair the member that is down. Do not force the drain.
    evidence:
      - {at: cluster.operator.allowedDisruptions, label: the disruptions that the PodDisruptionBudget allows}
      - forEach: {node: unready}
        when: node.guard != null
        at: node.guard.isReady
        label: "{{ node }}'s guard pod is not ready"
  - name: node
    forEach:
      node: cluster.nodes
    assert: node.isReady
    transient: node.isChanging
    node: node
    message: "{{ node }} is not Ready, so no other control-plane node may be drained"
    fix: Bring {{ node }} back first.
    evidence:
      - {at: node.isReady, label: the node's Ready condition}
tests:
  - name: the PodDisruptionBudget allows no disruption
    fixture: address-changed
    expect: [{check: budget, severity: warning, at: "disruptionsAllowed: 0"}]
  - name: without the PodDisruptionBudget, an unready guard pod is enough
    fixture: address-changed
    edits: [{file: "*/poddisruptionbudgets/*", remove: true}]
    expect: [{message: not ready on master-2}]
  - name: a node is not Ready
    fixture: healthy
    edits: [{object: Node/master-1, patch: {status: {conditions: [{type: Ready, status: Unknown}]}}}]
    expect: [master-1]
  - name: a drain is in progress
    fixture: address-changed
    edits: [{object: Node/master-2, patch: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}]
    expect: [{severity: note}]
  - name: one node can be drained
    fixture: healthy
    expect: []
  - name: the PodDisruptionBudget was not collected
    fixture: healthy
    edits: [{file: "*/poddisruptionbudgets/*", remove: true}]
    expect: []
    status: skipped
