formatVersion: 2
id: member-learner-stuck
summary: A learner has caught up, but has not been promoted
severity: warning
gateSeverity: error
why: >-
  A learner should be promoted within a minute of catching up. Until then it does not vote, it refuses client
  requests, and on most versions it prevents any other member from joining. One status cannot show how long
  this has lasted, but refused requests in a log can.
fix: |
  If every voter is healthy, promote the learner. Send the command only to a voter's endpoint:

      ETCDCTL_ENDPOINTS=https://VOTER:2379 etcdctl member promote ID

  On OpenShift with the Machine API, the operator does not promote a member whose Machine is being deleted or lacks its EtcdQuorumOperator hook.
explains: [log-learner-refused, member-too-many-learners, member-count-unexpected, member-quorum-at-risk]
signatures:
  refused: {message: learner-refused-call, containers: [etcd-operator, client]}
variables:
  leaders: cluster.statuses.filter(s, s.isLeader)
  longRefusals: present(signatures.refused).filter(s, s.isCurrent && isTrue(s.last - s.first >= duration('5m')))
checks:
  - name: waiting
    forEach:
      member: cluster.members
    variables: &learner
      # etcd allows promotion once a learner has 90% of the leader's log.
      hasCaughtUp: cluster.statuses.exists(s, s.isLeader && member.status.raftIndex >= s.raftIndex / 10 * 9)
      isUnstarted: isTrue(!member.isStarted)
    when: longRefusals.isEmpty()
    assert: "!(member.isLearner && hasCaughtUp) || member.isAdded || isUnstarted"
    transient: >-
      cluster.installing || cluster.topology == 'DualReplica' ||
      isTrue(member.node.isJoining || member.node.isLeaving)
    transientSeverity: note
    node: member.owner
    message: "{{ member.owner }} has caught up with the leader, but is still a learner"
    fix: If it remains a learner, run `ETCDCTL_ENDPOINTS={{ cluster.voterUrl }} etcdctl member promote {{ member.hexId }}`.
    evidence:
      - {at: member.isLearner, label: a learner}
      - {at: member.status.raftIndex, label: its Raft index}
      - {forEach: {leader: leaders}, at: leader.raftIndex, label: the leader's Raft index}
  - name: catching-up
    forEach:
      member: "target.isUpgrade ? cluster.members : []"
    variables: *learner
    when: longRefusals.isEmpty()
    unless:
      - isUnstarted
      - member.isLearner && hasCaughtUp
    assert: "!member.isLearner"
    transient: true
    node: member.owner
    message: "{{ member.owner }} is still a learner"
    fix: Wait until it has caught up and has been promoted, and then upgrade.
    evidence:
      - {at: member.isLearner, label: a learner}
  - name: refusing
    severity: error
    forEach:
      member: cluster.members
    variables:
      refusal: longRefusals[0]
    when: "!longRefusals.isEmpty()"
    assert: "!member.isLearner || member.isAdded"
    node: member.owner
    message: "{{ member.owner }} has been a learner for at least {{ refusal.last - refusal.first }}, and refuses client requests"
    fix: If it has caught up, run `ETCDCTL_ENDPOINTS={{ cluster.voterUrl }} etcdctl member promote {{ member.hexId }}`.
    evidence:
      - {at: member.isLearner, label: a learner}
      - {at: refusal, label: "{{ refusal.tally }}"}
tests:
  - name: the learner has caught up
    fixture: learner-endpoint
    expect: [{subject: master-2, severity: warning, fix: "`ETCDCTL_ENDPOINTS=https://10.0.0.10:2379 etcdctl member promote "}]
  - name: the operator's requests have been refused for 15 minutes
    fixture: learner-endpoint
    files:
      operator.log: |
        E0602 09:10:00.000000 1 base_controller.go:268] reconciliation failed: etcdserver: rpc not supported for learner
        E0602 09:25:00.000000 1 base_controller.go:268] reconciliation failed: etcdserver: rpc not supported for learner
    expect: [{subject: master-2, severity: error, message: 15 minutes}]
  - name: the learner is still catching up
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
