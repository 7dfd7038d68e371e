formatVersion: 2
id: member-count-unexpected
summary: The number of voters differs from the number that the cluster was installed with
severity: warning
why: >-
  Too few voters means that a replacement or a restore was never finished. One extra voter does not let the
  cluster survive more failures, and is usually the member of a machine that is gone.
fix: |
  Compare `etcdctl member list` with the control-plane nodes. Finish adding the member that is missing, or remove the one whose machine is gone.
explains: [member-quorum-at-risk]
appliesTo: cluster.hasOperator
checks:
  - name: voters
    variables:
      voters: cluster.quorum.voters
      isOneVoterPerNode: isTrue(voters == cluster.nodes.size() && cluster.nodes.all(n, n.member != null))
    # The control plane may have been enlarged on purpose after the installation.
    assert: voters == cluster.desiredVoters || (voters > cluster.desiredVoters && isOneVoterPerNode)
    transient: cluster.installing || cluster.scaling || cluster.nodes.exists(n, n.isVacated && n.member == null)
    transientSeverity: note
    message: "the number of voters is {{ voters }}, but the cluster was installed with {{ cluster.desiredVoters }}"
    evidence:
      - {at: voters, label: the members}
      - {at: cluster.desiredVoters, label: the intended number of voters}
    fix: Finish adding the member that is missing, or remove the one whose machine is gone.
tests:
  - name: there are fewer voters than the install config says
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
