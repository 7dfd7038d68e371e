formatVersion: 1
id: member-quorum-at-risk
summary: Losing one more voter would lose quorum
severity: warning
gateSeverity: error
why: >-
  An upgrade restarts every member in turn. With no voter to spare, the first restart stops the control
  plane. Two voters never have one to spare.
fix: |
  Bring the missing voter back, or add one, before any drain, reboot or upgrade of a control-plane node.
explains: [upgrade-drain-blocked]
variables:
  quorum: cluster.quorum
appliesTo: >-
  !cluster.isSingleNode && !shown(cluster.topology == 'DualReplica') &&
  (quorum.voters > 1 || shown(cluster.desiredVoters > 1))
checks:
  - name: spare
    when: "!shown(!quorum.isHeld)"
    assert: quorum.hasSpare
    transient: >-
      cluster.installing || shown(cluster.voters.exists(m, m.isDownOnPurpose || (!m.isHealthy && m.node != null && m.node.isChanging)))
    transientSeverity: note
    message: "no voter to spare: etcd needs {{ quorum.needed }} of {{ quorum.voters }}, and at most {{ quorum.healthyAtMost }} can serve"
    fix: Bring the missing voter back, or add one, before any drain, reboot or upgrade of a control-plane node.
    evidence:
      - forEach: {down: "cluster.voters.filter(m, shown(!m.isHealthy))"}
        at: down.isHealthy
        label: "{{ down.owner }} {{ down.trouble }}"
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
  - name: the member that the operator misses is still joining
    fixture: healthy
    edits:
      - {file: etcd_info/*, remove: true}
      - {object: ClusterOperator/etcd, patch: {status: {conditions: [{type: Available, status: "True", message: "3 of 4 members are available, NAME-PENDING-10.0.0.13 has not started"}]}}}
    expect: []
  - name: two-node fencing needs no spare
    fixture: learner-endpoint
    edits: [{object: Infrastructure/cluster, replace: HighlyAvailable, with: DualReplica}]
    expect: []
    status: not-applicable
  - name: one member on any distribution
    files: {members.txt: "1a, started, a, https://10.0.0.1:2380, https://10.0.0.1:2379, false"}
    expect: []
    status: not-applicable
