formatVersion: 2
id: revision-concurrent-installs
summary: More than one node is installing a revision
severity: error
why: >-
  Each installation takes a pod down. The operator sets a target revision on one node at a time, so that the others
  keep quorum. Two targets mean that its status was edited, or that two operators are running.
fix: |
  Check that only one operator pod runs, and that nothing else writes its status:

      oc get pods -n openshift-etcd-operator
explains: [revision-behind, member-quorum-lost, member-quorum-at-risk]
appliesTo: cluster.hasOperator
checks:
  - name: one-at-a-time
    forEach:
      rollout: cluster.operator.rollouts
    variables:
      installing: rollout.nodes.filter(n, n.targetRevision != 0)
    assert: installing.size() <= 1
    transient: cluster.installing
    transientSeverity: note
    subject: rollout.name
    message: "{{ installing }} are installing a revision of {{ rollout.name }} at the same time"
    fix: Check that only one operator runs, and that nothing else writes its status.
    evidence:
      - {forEach: {node: installing}, at: node.targetRevision, label: "{{ node }}'s target revision"}
tests:
  - name: several nodes have a target revision
    fixture: healthy
    edits: [{file: "*/etcds/cluster.yaml", replace: "targetRevision: 0", with: "targetRevision: 6"}]
    expect: [etcd]
  - name: each operator has one target, and idle nodes have target 0
    fixture: missing-variables
    edits: [{object: KubeAPIServer/cluster, patch: {status: {nodeStatuses: [{nodeName: master-0, currentRevision: 4, targetRevision: 5}]}}}]
    expect: []
