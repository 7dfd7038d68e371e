formatVersion: 2
id: revision-incomplete
summary: A revision in use lacks one of its ConfigMaps or Secrets
severity: error
why: >-
  The installer copies every object of a revision to the node, and fails if one is missing. A node that needs that
  revision again, such as a replacement node, cannot install it.
fix: |
  Make the operator create a new revision:

      oc patch etcd cluster --type=merge -p "{\"spec\":{\"forceRedeploymentReason\":\"repair-$(date +%s)\"}}"
explains: [revision-install-failed, revision-behind, upgrade-operator-unhealthy]
appliesTo: cluster.hasOperator
checks:
  - name: objects
    forEach:
      rollout: cluster.operator.rollouts.filter(r, r.name == 'etcd')
      revision: rollout.revisionsInUse
    variables:
      absent: cluster.operator.absentObjects(revision)
      # A new revision may have been created after the objects were collected.
      isNew: revision == rollout.latestRevision && rollout.nodes.all(n, n.currentRevision != revision)
    assert: absent.isEmpty()
    transient: cluster.installing || isNew
    transientSeverity: note
    subject: rollout.name
    message: "revision {{ revision }} is in use, but lacks {{ absent }}"
    fix: Force a new revision.
    evidence:
      - {at: revision, label: in use here}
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
