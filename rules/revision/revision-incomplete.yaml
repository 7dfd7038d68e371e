formatVersion: 1
id: revision-incomplete
summary: A revision in use lacks one of its ConfigMaps or Secrets
severity: error
why: >-
  The installer copies every object of a revision to the node, and fails if one is gone. A node that needs
  that revision again, as after a replacement, cannot get it.
fix: |
  Have the operator make a whole new revision:

      oc patch etcd cluster --type=merge -p "{\"spec\":{\"forceRedeploymentReason\":\"repair-$(date +%s)\"}}"
explains: [revision-install-failed, revision-behind, upgrade-operator-unhealthy]
appliesTo: cluster.hasOperator
checks:
  - name: objects
    forEach:
      rollout: cluster.operator.rollouts.filter(r, r.name == 'etcd')
      number: >-
        ([rollout.latestRevision] + rollout.nodes.map(n, n.currentRevision) + rollout.nodes.map(n, n.targetRevision))
        .filter(n, n != 0).distinct()
    variables:
      absent: cluster.operator.absentObjects(number)
    assert: "!absent.exists(name, true)"
    # It may have been made after the objects were captured.
    transient: cluster.installing || (number == rollout.latestRevision && rollout.nodes.all(n, n.currentRevision != number))
    transientSeverity: note
    subject: rollout.name
    message: "revision {{ number }} is in use, but lacks {{ absent }}"
    fix: Force a new revision.
    evidence:
      - {at: number, label: in use here}
      - {forEach: {name: absent}, at: name, label: "no {{ name }} here"}
tests:
  - name: its certificates were deleted
    fixture: healthy
    edits: [{object: Secret/etcd-all-certs-5, remove: true}]
    expect: [{message: lacks Secret etcd-all-certs-5, severity: error}]
  - name: the revision before it had endpoints
    fixture: healthy
    files: {old.yaml: {kind: ConfigMap, metadata: {name: etcd-endpoints-4}}}
    expect: [{message: etcd-endpoints-5}]
  - name: a retained revision that no node runs is incomplete
    fixture: healthy
    expect: []
  - name: a scrubber emptied the list of Secrets
    fixture: healthy
    edits: [{object: Secret/openshift-etcd/*, remove: true}]
    expect: []
    status: skipped
