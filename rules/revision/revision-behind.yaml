formatVersion: 2
id: revision-behind
summary: A node is not at the latest revision of etcd or of kube-apiserver
severity: note
gateSeverity: error
why: >-
  The operator installs a revision on one node at a time, and that node's pod is down for a while. This is normal, but
  a drain or an upgrade at the same time can take down a second pod.
fix: |
  Wait for the rollout to end, which takes a few minutes for each node:

      oc wait clusteroperator/etcd clusteroperator/kube-apiserver --for=condition=Progressing=False --timeout 30m

  If it does not, look at the installer pod and the static pod on the node that has a target revision.
explains: [member-quorum-at-risk, upgrade-drain-blocked, upgrade-mixed-versions, config-differs-between-members]
appliesTo: cluster.hasOperator
checks:
  - name: latest
    forEach:
      rollout: cluster.operator.rollouts
    variables:
      behind: rollout.nodes.filter(n, n.currentRevision != rollout.latestRevision)
    assert: behind.isEmpty()
    transient: true
    subject: rollout.name
    message: "{{ rollout.name }} is rolling out revision {{ rollout.latestRevision }}, which is not yet on {{ behind }}"
    fix: Wait for the rollout to finish before any drain or upgrade.
    evidence:
      - {at: rollout.latestRevision, label: the latest revision}
      - {forEach: {node: behind}, at: node.currentRevision, label: "{{ node }}'s current revision"}
tests:
  - name: kube-apiserver rolls out while etcd is stable
    fixture: healthy
    edits: [{object: KubeAPIServer/cluster, patch: {status: {latestAvailableRevision: 6}}}]
    expect: [kube-apiserver]
  - name: every node is at the latest revision
    fixture: healthy
    expect: []
