formatVersion: 2
id: member-quorum-at-risk
summary: The cluster loses quorum if one more voter fails
severity: warning
gateSeverity: error
why: >-
  An upgrade restarts every member in turn. If the cluster needs all of its healthy voters for quorum, the first
  restart stops the control plane. A cluster of two voters always needs both.
fix: &fix Bring the missing voter back, or add one, before any drain, reboot or upgrade of a control-plane node.
explains: [upgrade-drain-blocked]
variables:
  quorum: cluster.quorum
appliesTo: quorum.voters > 1 || isTrue(cluster.desiredVoters > 1)
unless:
  - cluster.isSingleNode
  - cluster.topology == 'DualReplica'
checks:
  - name: spare
    # member-quorum-lost reports that.
    unless: "!quorum.isHeld"
    assert: quorum.hasSpare
    transient: cluster.installing || cluster.voters.exists(m, m.isDownOnPurpose || (m.isDown && isTrue(m.node.isChanging)))
    transientSeverity: note
    message: >-
      one more failure would lose quorum: etcd needs {{ quorum.needed }} of {{ quorum.voters }} voters,
      and at most {{ quorum.healthyAtMost }} can serve
    fix: *fix
    evidence:
      - {forEach: {voter: cluster.voters}, when: voter.isDown, at: voter.isHealthy, label: "{{ voter.owner }} {{ voter.trouble }}"}
      - {at: quorum, label: "{{ quorum.voters }} voters"}
tests:
  - name: one of three is down
    fixture: address-changed
    expect: [{severity: warning}]
  - name: the third member is only a learner
    fixture: learner-endpoint
    expect: [{message: needs 2 of 2}]
  - name: the operator is not degraded yet, but counts two of three
    fixture: healthy
    edits:
      - {file: etcd_info/*, remove: true}
      - {object: ClusterOperator/etcd, patch: {status: {conditions: [{type: Available, status: "True", message: "2 of 3 members are available, master-1 is unhealthy"}]}}}
    expect: [cluster]
  - name: the unavailable member is still joining
    fixture: healthy
    edits:
      - {file: etcd_info/*, remove: true}
      - {object: ClusterOperator/etcd, patch: {status: {conditions: [{type: Available, status: "True", message: "3 of 4 members are available, NAME-PENDING-10.0.0.13 has not started"}]}}}
    expect: []
  - name: two-node fencing needs no extra voter
    fixture: learner-endpoint
    edits: [{object: Infrastructure/cluster, replace: HighlyAvailable, with: DualReplica}]
    expect: []
    status: not-applicable
  - name: one member on any distribution
    files: {members.txt: "1a, started, a, https://10.0.0.1:2380, https://10.0.0.1:2379, false"}
    expect: []
    status: not-applicable
