formatVersion: 2
id: member-bootstrap-left
summary: The installer's bootstrap member remains after the installation
severity: error
why: >-
  The bootstrap machine is destroyed once the control plane is running. If its member remains, the cluster has
  a voter that is permanently down. If only its annotation remains, clients are still sent to its address.
fix: |
  Check that the other members are healthy. If the bootstrap member is still listed, remove it:

      etcdctl member remove ID

  The operator removes the annotation by itself once the member is gone and every node is at the latest revision.
explains: [member-unhealthy, member-count-unexpected, endpoint-list-mismatch, env-endpoints-stale, endpoint-apiserver-stale]
appliesTo: cluster.hasOperator || cluster.members.exists(m, m.isBootstrap)
unless: cluster.installing
checks:
  - name: member
    forEach:
      member: cluster.members
    variables:
      # This is unknown without the ClusterVersion, because the installation may still be running.
      isInstalled: cluster.version != ''
    assert: "!(member.isBootstrap && isInstalled)"
    node: member.owner
    message: the installation is complete, but etcd-bootstrap is still a member
    fix: Run `etcdctl member remove {{ member.hexId }}`.
    evidence:
      - {at: member, label: still in the member list}
  - name: annotation
    assert: cluster.bootstrapAddress == null
    transient: cluster.rollingOut
    transientSeverity: note
    subject: "'etcd-endpoints'"
    message: "the installation is complete, but etcd-endpoints still names the bootstrap machine {{ cluster.bootstrapAddress }}"
    fix: Read the etcd operator's log to find out why it keeps the annotation.
    evidence:
      - {at: cluster.bootstrapAddress, label: the bootstrap annotation}
tests:
  - name: the bootstrap member remains
    fixture: healthy
    edits: [{file: etcd_info/member_list.json, replace: '"members":[', with: '"members":[{"ID":7,"name":"etcd-bootstrap","peerURLs":["https://10.0.0.5:2380"]},'}]
    expect: [etcd-bootstrap]
  - name: the bootstrap annotation remains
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
