formatVersion: 1
id: log-learner-refused
summary: Clients' calls keep reaching a learner
severity: error
why: >-
  A learner refuses nearly every call. A short burst is normal while a member joins. If it lasts, some
  client's endpoint list names the learner, and if that client is the operator, it cannot promote it. The
  host in the client's log line is only its first endpoint, not the one that refused.
fix: |
  Find the learner with `etcdctl member list`, asking a voter. Promote it through a voter's endpoint if it has caught up; otherwise take it out of the client's endpoints.
signatures:
  refused: learner-refused-call
variables:
  learners: shown(cluster.members).filter(m, m.isLearner)
  isJoining: cluster.installing || learners.exists(m, shown(m.node != null && m.node.isJoining))
  subjectName: "learners.size() == 1 ? learners[0].owner : 'cluster'"
checks:
  - name: log
    forEach:
      line: signatures.refused
    variables:
      hasLasted: line.first != null && line.last - line.first >= duration('5m')
    assert: "!line.isCurrent || !(learners.size() > 0 || (hasLasted && !shown(cluster.members.size() > 0)))"
    transient: isJoining && !hasLasted
    transientSeverity: note
    subject: subjectName
    message: "{{ line.log.owner }} was refused by {{ learners.size() == 1 ? 'the learner ' + subjectName : 'a learner' }} {{ line.tally }}"
    fix: Promote the learner through a voter's endpoint, or take it out of the endpoint lists.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
      - {forEach: {learner: learners}, at: learner.isLearner, label: "{{ learner.owner }} is a learner"}
  - name: burst
    severity: note
    forEach:
      line: signatures.refused
    when: "!shown(cluster.members.size() > 0) && learners.size() == 0"
    assert: "!line.isCurrent || (line.first != null && line.last - line.first >= duration('5m'))"
    transient: true
    message: "{{ line.log.owner }} was refused by a learner {{ line.tally }}"
    fix: That is normal for a minute while a member joins. Add the member list to tell.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
  - name: event
    forEach:
      event: shown(cluster.events).filter(e, e.message.contains('rpc not supported for learner'))
    when: learners.size() > 0 && !shown(signatures.refused.exists(s, s.isCurrent))
    assert: int(now) - int(event.time) > 600
    transient: isJoining && event.time - event.firstTime < duration('5m')
    transientSeverity: note
    subject: subjectName
    message: "the etcd operator was refused by a learner, last at {{ event.time }}"
    fix: Promote the learner through a voter's endpoint, or take it out of the endpoint lists.
    evidence:
      - {at: event, label: "{{ event.reason }}"}
tests:
  - name: a quarter of an hour of it, and no member list
    files: &lasting
      operator.log: |
        E0602 09:10:00.000000 1 base_controller.go:268] reconciliation failed: etcdserver: rpc not supported for learner
        E0602 09:25:00.000000 1 base_controller.go:268] reconciliation failed: etcdserver: rpc not supported for learner
    expect: [{subject: cluster, severity: error}]
  - name: one line, with a learner in the list
    fixture: learner-endpoint
    files: &once {etcdctl.txt: "Error: etcdserver: rpc not supported for learner"}
    expect: [{subject: master-2, severity: error}]
  - name: one line alone
    files: *once
    expect: [{severity: note}]
  - name: only an event tells
    fixture: learner-endpoint
    files:
      event.yaml:
        kind: Event
        metadata: {name: e, namespace: openshift-etcd-operator}
        message: "failed to promote learner: etcdserver: rpc not supported for learner"
        lastTimestamp: "2025-06-02T09:28:00Z"
    expect: [{subject: master-2, check: event}]
  - name: the learner has since been promoted
    fixture: healthy
    files: *lasting
    expect: []
