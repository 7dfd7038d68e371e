formatVersion: 1
id: revision-behind
summary: A node is not at the latest revision of etcd or of kube-apiserver
severity: note
gateSeverity: error
why: >-
  The operator installs a revision on one node at a time, and each takes that node's pod down for a while.
  That is normal, but a drain or an upgrade on top of it can take a second one down.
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
    assert: behind.size() == 0
    transient: true
    subject: rollout.name
    message: "{{ rollout.name }} is rolling out revision {{ rollout.latestRevision }}, which has yet to reach {{ behind }}"
    fix: Let it finish before any drain or upgrade.
    evidence:
      - {at: rollout.latestRevision, label: the latest revision}
      - {forEach: {node: behind}, at: node.currentRevision, label: "{{ node }}'s"}
tests:
  - name: kube-apiserver rolls out while etcd is stable
    fixture: healthy
    edits: [{object: KubeAPIServer/cluster, patch: {status: {latestAvailableRevision: 6}}}]
    expect: [kube-apiserver]
  - name: every node is at the latest
    fixture: healthy
    expect: []
