formatVersion: 2
id: config-unsafe-flag
summary: force-new-cluster or unsafe-no-fsync is left on
severity: error
why: >-
  With force-new-cluster, every restart removes the other members, or splits the cluster in two if they are
  unreachable. With unsafe-no-fsync, a power failure loses acknowledged writes and can corrupt the member.
fix: |
  Remove the setting. force-new-cluster is meant for one start, on one node, during a recovery.
  {{ cluster.advice.changeSetting }}
explains: [member-leader-disagreement, member-cluster-id-split, log-member-removed, db-diverged, member-count-unexpected]
signatures:
  forced: new-cluster-forced
  removed: own-member-removed
variables:
  forcedStarts: present(signatures.forced).filter(s, s.count > 0)
  removals: present(signatures.removed).filter(s, s.isCurrent && !s.hasStartedSince)
checks:
  - name: left-on
    forEach:
      instance: cluster.instances
      name: "['force-new-cluster', 'unsafe-no-fsync']"
    assert: "!instance.isOn(name)"
    # A recovery runs on exactly one node.
    transient: instance.isRestore && cluster.restoringNodes.size() == 1
    transientSeverity: warning
    node: instance.owner
    key: name
    message: "etcd on {{ instance.owner }} runs with {{ name }}"
    fix: Remove the setting before etcd restarts again.
    evidence:
      - {at: instance.setting(name), label: "in {{ instance }}"}
  - name: evicting
    forEach:
      line: forcedStarts
    # The check above reports a member whose settings still have the flag.
    unless: &isStillSet cluster.instances.exists(i, i.owner == line.log.owner && i.isOn('force-new-cluster'))
    assert: "!line.isCurrent || removals.isEmpty()"
    node: line.log.owner
    message: >-
      {{ line.log.owner }} was started with force-new-cluster, which removed
      {{ removals.map(s, s.log.owner).distinct() }} from the cluster
    fix: Remove the setting. Keep a copy of every member's data until you have decided which data to continue with.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
      - {forEach: {removal: removals}, at: removal, label: "{{ removal.log.owner }}'s log"}
  - name: logged
    severity: warning
    forEach:
      line: forcedStarts
    variables:
      isReportedAsError: removals.size() > 0
    unless: *isStillSet
    assert: "!line.isCurrent || isReportedAsError"
    node: line.log.owner
    message: "{{ line.log.owner }} was started with force-new-cluster, which removed every other member"
    fix: Make sure that the setting is gone, and that the other members are not still running as a separate cluster.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
tests:
  - name: a text log shows the forced start
    files: {etcd.log: "2025-06-02 09:27:00.000000 I | etcdserver: forcing restart of member 1a in cluster 99 at commit index 10"}
    expect: [{check: logged}]
  - name: the variable was left after a recovery
    files: {etcd.conf.txt: "ETCD_NAME=a\nETCD_FORCE_NEW_CLUSTER=true"}
    expect: [{subject: a, severity: error}]
  - name: one node is in a quorum restore
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "exec etcd", with: "exec etcd --force-new-cluster"}]
    expect: [{subject: master-1, severity: warning}]
  - name: only the restore template has the flag
    fixture: healthy
    edits: [{object: ConfigMap/restore-etcd-pod, replace: "exec etcd", with: "exec etcd --force-new-cluster"}]
    expect: []
  - name: a log names the setting at every start
    files:
      etcd.log: '{"level":"info","ts":"2025-06-02T08:00:00Z","caller":"embed/etcd.go:312","msg":"starting an etcd server","name":"a","force-new-cluster":false}'
    expect: []
    status: skipped
  - name: the other members were running, and have exited
    fixture: kubeadm
    files:
      cp-1.log: "2025-06-02 09:27:01.000000 E | etcdserver: the member has been permanently removed from the cluster"
      cp-3.log: "2025-06-02 09:27:00.000000 I | etcdserver: forcing restart of member 3 in cluster 99 at commit index 13"
    expect: [{subject: cp-3, severity: error, message: removed cp-1}]
