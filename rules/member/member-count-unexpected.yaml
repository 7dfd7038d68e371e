formatVersion: 1
id: member-count-unexpected
summary: The number of voters is not the one that the cluster was installed with
severity: warning
why: >-
  Too few voters is a replacement or a restore that was never finished. One too many adds no margin, and is
  usually the member of a machine that is gone.
fix: |
  Compare `etcdctl member list` with the control-plane nodes. Finish adding the member that is missing, or remove the one whose machine is gone.
explains: [member-quorum-at-risk]
appliesTo: cluster.hasOperator
checks:
  - name: voters
    variables:
      voters: cluster.quorum.voters
    # A control plane may have been grown on purpose since.
    assert: >-
      voters == cluster.desiredVoters ||
      (voters > cluster.desiredVoters && shown(voters == cluster.nodes.size() && cluster.nodes.all(n, n.member != null)))
    transient: cluster.installing || cluster.scaling || shown(cluster.nodes.exists(n, n.isVacated && n.member == null))
    transientSeverity: note
    message: "the number of voters is {{ voters }}, where the cluster was installed with {{ cluster.desiredVoters }}"
    evidence:
      - {at: voters, label: the members}
      - {at: cluster.desiredVoters, label: the intended size}
    fix: Finish adding the member that is missing, or remove the one whose machine is gone.
tests:
  - name: fewer than the install config says
    fixture: healthy
    files:
      install.yaml:
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: cluster-config-v1, namespace: kube-system}
        data: {install-config: "controlPlane: {replicas: 5}"}
    expect: [{severity: warning, message: installed with 5}]
  - name: a member is joining
    fixture: learner-endpoint
    expect: [{severity: note}]
  - name: an arbiter is a voter too
    fixture: healthy
    files:
      install.yaml:
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: cluster-config-v1, namespace: kube-system}
        data: {install-config: "controlPlane: {replicas: 2}\narbiter: {replicas: 1}"}
    edits: [{object: Infrastructure/cluster, replace: HighlyAvailable, with: HighlyAvailableArbiter}]
    expect: []
