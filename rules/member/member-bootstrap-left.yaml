formatVersion: 1
id: member-bootstrap-left
summary: The installer's bootstrap member outlived the installation
severity: error
why: >-
  The bootstrap machine is destroyed once the control plane stands. If its member stays, it is a voter that
  is down for ever. If only its annotation stays, clients keep being sent to its address.
fix: |
  Check that the other members are healthy. If the member is still listed:

      etcdctl member remove ID

  The operator drops the annotation by itself once the member is gone and every node is at the latest revision.
explains: [member-unhealthy, member-count-unexpected, endpoint-list-mismatch, env-endpoints-stale, endpoint-apiserver-stale]
appliesTo: "!cluster.installing && (cluster.hasOperator || cluster.members.exists(m, m.isBootstrap))"
checks:
  - name: member
    forEach:
      member: cluster.members
    # Without the ClusterVersion, the installation may still be going on.
    assert: "!member.isBootstrap || cluster.version == ''"
    node: member.owner
    message: the installation is complete, but etcd-bootstrap is still a member
    fix: Run `etcdctl member remove {{ member.hexId }}`.
    evidence:
      - {at: member, label: still listed}
  - name: annotation
    assert: cluster.bootstrapAddress == null
    transient: cluster.rollingOut
    transientSeverity: note
    subject: "'etcd-endpoints'"
    message: "the installation is complete, but etcd-endpoints still names the bootstrap machine {{ cluster.bootstrapAddress }}"
    fix: Find out from the etcd operator's log why it keeps the annotation.
    evidence:
      - {at: cluster.bootstrapAddress, label: the annotation}
tests:
  - name: the member
    fixture: healthy
    edits: [{file: etcd_info/member_list.json, replace: '"members":[', with: '"members":[{"ID":7,"name":"etcd-bootstrap","peerURLs":["https://10.0.0.5:2380"]},'}]
    expect: [etcd-bootstrap]
  - name: the annotation
    fixture: healthy
    edits: [{object: ConfigMap/etcd-endpoints, patch: {metadata: {annotations: {alpha.installer.openshift.io/etcd-bootstrap: 10.0.0.5}}}}]
    expect: [etcd-endpoints]
  - name: only an old revision's copy keeps the annotation
    fixture: healthy
    files:
      old.yaml:
        kind: ConfigMap
        metadata: {name: etcd-endpoints-2, annotations: {alpha.installer.openshift.io/etcd-bootstrap: 10.0.0.5}}
    expect: []
  - name: during the installation
    fixture: healthy
    edits: [{object: ClusterVersion/version, replace: Completed, with: Partial}]
    expect: []
    status: not-applicable
