formatVersion: 1
id: member-learner-stuck
summary: A learner has caught up, but has not been promoted
severity: warning
gateSeverity: error
why: >-
  A learner is meant to be promoted within a minute of catching up. Until then it adds no margin, refuses
  clients' calls, and on most versions keeps any other member from joining. One sample cannot show how long
  this has lasted; refusals in a log can.
fix: |
  If every voter is healthy, promote it through a voter's endpoint, and only a voter's:

      ETCDCTL_ENDPOINTS=https://VOTER:2379 etcdctl member promote ID

  On OpenShift with the Machine API, the operator does not promote a member whose Machine is being deleted or lacks its EtcdQuorumOperator hook.
explains: [log-learner-refused, member-too-many-learners, member-count-unexpected, member-quorum-at-risk]
signatures:
  refused: {message: learner-refused-call, containers: [etcd-operator, client]}
variables:
  proof: shown(signatures.refused).filter(s, s.isCurrent && s.first != null && s.last - s.first >= duration('5m'))
checks:
  - name: waiting
    forEach:
      member: cluster.members
    when: proof.size() == 0
    # etcd allows promotion from 90% of the leader's log on.
    assert: >-
      !member.isLearner || member.isAdded || shown(!member.isStarted) ||
      !cluster.statuses.exists(s, s.isLeader && member.status.raftIndex >= s.raftIndex / 10 * 9)
    transient: >-
      cluster.installing || shown(cluster.topology == 'DualReplica') ||
      shown(member.node != null && (member.node.isJoining || member.node.isLeaving))
    transientSeverity: note
    node: member.owner
    message: "{{ member.owner }} has caught up with the leader, but is still a learner"
    fix: If it stays so, run `ETCDCTL_ENDPOINTS={{ cluster.voterUrl }} etcdctl member promote {{ member.hexId }}`.
    evidence:
      - {at: member.isLearner, label: a learner}
      - {at: member.status.raftIndex, label: its Raft index}
      - {forEach: {leader: "cluster.statuses.filter(s, s.isLeader)"}, at: leader.raftIndex, label: the leader's}
  - name: catching-up
    forEach:
      member: "target.isUpgrade ? cluster.members : []"
    when: >-
      proof.size() == 0 && !shown(!member.isStarted) &&
      !shown(member.isLearner && cluster.statuses.exists(s, s.isLeader && member.status.raftIndex >= s.raftIndex / 10 * 9))
    assert: "!member.isLearner"
    transient: true
    node: member.owner
    message: "{{ member.owner }} is still a learner"
    fix: Let it catch up and be promoted before the upgrade.
    evidence:
      - {at: member.isLearner, label: a learner}
  - name: refusing
    severity: error
    forEach:
      member: cluster.members
    when: proof.size() > 0
    assert: "!member.isLearner || member.isAdded"
    node: member.owner
    message: "{{ member.owner }} has been a learner for at least {{ proof[0].last - proof[0].first }}, and refuses clients' calls"
    fix: If it has caught up, run `ETCDCTL_ENDPOINTS={{ cluster.voterUrl }} etcdctl member promote {{ member.hexId }}`.
    evidence:
      - {at: member.isLearner, label: a learner}
      - {at: "proof[0]", label: "{{ proof[0].tally }}"}
tests:
  - name: level with the leader
    fixture: learner-endpoint
    expect: [{subject: master-2, severity: warning, fix: "`ETCDCTL_ENDPOINTS=https://10.0.0.10:2379 etcdctl member promote "}]
  - name: the operator has been refused for a while
    fixture: learner-endpoint
    files:
      operator.log: |
        E0602 09:10:00.000000 1 base_controller.go:268] reconciliation failed: etcdserver: rpc not supported for learner
        E0602 09:25:00.000000 1 base_controller.go:268] reconciliation failed: etcdserver: rpc not supported for learner
    expect: [{subject: master-2, severity: error, message: 15 minutes}]
  - name: still catching up
    fixture: learner-endpoint
    edits:
      - file: etcd_info/endpoint_status.json
        replace: '"raftIndex":81250,"raftTerm":7,"raftAppliedIndex":81250,"dbSizeInUse":73400320,"isLearner"'
        with: '"raftIndex":900,"isLearner"'
    expect: []
  - name: any learner blocks an upgrade
    fixture: learner-endpoint
    edits: [{file: etcd_info/endpoint_status.json, remove: true}]
    target: {}
    expect: [{check: catching-up, severity: error}]
