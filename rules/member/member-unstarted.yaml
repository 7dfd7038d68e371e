formatVersion: 1
id: member-unstarted
summary: A member was added but has never started
severity: error
why: >-
  A voter counts toward the majority from the moment that it is added. Until it starts, the cluster has one
  member less to spare, and if it had only one, it has lost quorum and cannot even remove the newcomer.
fix: |
  Start etcd on the new machine with exactly the peer URL that was added, an empty data directory and --initial-cluster-state=existing.
  If it is not coming and the cluster still has quorum, take it out:

      etcdctl member remove ID

  Add members with --learner in future: a learner that fails to start costs nothing.
explains: [member-quorum-lost, member-quorum-at-risk, member-pod-not-ready, member-count-unexpected, member-node-mismatch, member-leader-disagreement, upgrade-drain-blocked, upgrade-operator-unhealthy, endpoint-list-mismatch, env-endpoints-stale, endpoint-apiserver-stale]
gateSeverity: error
transientSeverity: note
checks:
  - name: voter
    forEach:
      member: cluster.voters
    assert: member.isStarted || member.isDownOnPurpose
    transient: cluster.installing
    node: member.owner
    message: "the voter {{ member.hexId }} at {{ member.peerHost }} was added, but has never started"
    fix: >-
      Start etcd at {{ member.peerHost }}{{ shown(!cluster.quorum.isHeld) ? '; without quorum, the member cannot be removed'
      : ', or else run `etcdctl member remove ' + member.hexId + '`' }}.
    evidence:
      - {at: member.isStarted, label: it has no name yet}
      - {at: member.peerHost, label: it is expected here}
  - name: learner
    severity: warning
    forEach:
      member: cluster.members.filter(m, m.isLearner)
    assert: member.isStarted || member.isDownOnPurpose
    transient: cluster.installing || shown(member.node != null && member.node.isChanging)
    node: member.owner
    message: "the learner {{ member.hexId }} at {{ member.peerHost }} was added, but has never started"
    fix: Start etcd at {{ member.peerHost }}, or else run `etcdctl member remove {{ member.hexId }}`.
    evidence:
      - {at: member.isStarted, label: it has no name yet}
      - {at: member.peerHost, label: it is expected here}
tests:
  - name: a voter
    fixture: missing-variables
    expect: [{subject: master-2, severity: error}]
  - name: a learner, known by its peer URL
    files:
      members.txt: |
        1a, started, a, https://10.0.0.1:2380, https://10.0.0.1:2379, false
        1b, unstarted, , https://10.0.0.2:2380, , true
    expect: [{subject: "https://10.0.0.2:2380", severity: warning}]
  - name: a learner that has started
    fixture: learner-endpoint
    expect: []
