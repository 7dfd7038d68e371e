formatVersion: 2
id: log-learner-refused
summary: Clients' calls keep reaching a learner
severity: error
why: >-
  A learner refuses nearly every call. A short burst is normal while a member joins. If it lasts, some
  client's endpoint list contains the learner. If that client is the operator, it cannot promote the learner. The
  host in the client's log line is only its first endpoint, not the one that refused.
fix: |
  Run `etcdctl member list` against a voter to find the learner. If it has caught up, promote it through a voter's endpoint. Otherwise remove it from the client's endpoints.
signatures:
  refused: learner-refused-call
variables:
  learners: present(cluster.members).filter(m, m.isLearner)
  hasMemberList: isTrue(cluster.members.size() > 0)
  isJoining: cluster.installing || learners.exists(m, isTrue(m.node.isJoining))
  subjectName: "learners.size() == 1 ? learners[0].owner : 'cluster'"
checks:
  - name: log
    forEach:
      line: signatures.refused
    variables:
      hasLasted: line.timeSpan >= duration('5m')
      # Without the member list, only refusals that last prove that there still is a learner.
      hasLearner: learners.size() > 0 || (hasLasted && !hasMemberList)
    assert: "!(line.isCurrent && hasLearner)"
    transient: isJoining && !hasLasted
    transientSeverity: note
    subject: subjectName
    message:
      - when: learners.size() == 1
        text: "{{ line.log.owner }} was refused by the learner {{ subjectName }} {{ line.tally }}"
      - text: "{{ line.log.owner }} was refused by a learner {{ line.tally }}"
    fix: Promote the learner through a voter's endpoint, or remove it from the endpoint lists.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
      - {forEach: {learner: learners}, at: learner.isLearner, label: "{{ learner.owner }} is a learner"}
  - name: burst
    severity: note
    forEach:
      line: signatures.refused
    when: learners.size() == 0
    unless: hasMemberList
    assert: "!line.isCurrent || line.timeSpan >= duration('5m')"
    transient: true
    message: "{{ line.log.owner }} was refused by a learner {{ line.tally }}"
    fix: That is normal for a minute while a member joins. Add the member list to the input to check it.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
  - name: event
    forEach:
      event: present(cluster.events).filter(e, e.message.contains('rpc not supported for learner'))
    variables:
      ageSeconds: int(now) - int(event.time)
    when: learners.size() > 0
    # The check `log` reports that case.
    unless: signatures.refused.exists(s, s.isCurrent)
    assert: ageSeconds > 600
    transient: isJoining && event.time - event.firstTime < duration('5m')
    transientSeverity: note
    subject: subjectName
    message: "the etcd operator was refused by a learner, last at {{ event.time }}"
    fix: Promote the learner through a voter's endpoint, or remove it from the endpoint lists.
    evidence:
      - {at: event, label: "{{ event.reason }}"}
tests:
  - name: refusals for 15 minutes, and no member list
    files: &lasting
      operator.log: |
        E0602 09:10:00.000000 1 base_controller.go:268] reconciliation failed: etcdserver: rpc not supported for learner
        E0602 09:25:00.000000 1 base_controller.go:268] reconciliation failed: etcdserver: rpc not supported for learner
    expect: [{subject: cluster, severity: error}]
  - name: one line, with a learner in the list
    fixture: learner-endpoint
    files: &once {etcdctl.txt: "Error: etcdserver: rpc not supported for learner"}
    expect: [{subject: master-2, severity: error}]
  - name: one line, and no member list
    files: *once
    expect: [{severity: note}]
  - name: only an event reports the refusal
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
