formatVersion: 1
id: config-unsafe-flag
summary: force-new-cluster or unsafe-no-fsync is left on
severity: error
why: >-
  With force-new-cluster, every restart throws the other members out, or splits the cluster in two if they
  are out of reach. With unsafe-no-fsync, a power cut loses acknowledged writes and can corrupt the member.
fix: |
  Remove the setting. force-new-cluster is meant for one start, on one node, during a recovery.
explains: [member-leader-disagreement, member-cluster-id-split, log-member-removed, db-diverged, member-count-unexpected]
signatures:
  forced: new-cluster-forced
  removed: own-member-removed
variables:
  # A log that shows the setting itself is judged by that.
  forced: >-
    shown(signatures.forced).filter(s, s.count > 0 &&
    !shown(cluster.instances.exists(i, i.owner == s.log.owner && i.isOn('force-new-cluster'))))
  evicted: shown(signatures.removed).filter(s, s.isCurrent && !s.hasStartedSince)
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
    fix: Remove it before etcd next restarts.
    evidence:
      - {at: instance.setting(name), label: "in {{ instance }}"}
  - name: evicting
    forEach:
      line: forced
    assert: "!line.isCurrent || evicted.size() == 0"
    node: line.log.owner
    message: "{{ line.log.owner }} was started with force-new-cluster, which threw out {{ evicted.map(s, s.log.owner).distinct() }}"
    fix: Remove the setting, and keep a copy of every member's data until you have decided which to go on with.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
      - {forEach: {exit: evicted}, at: exit, label: "{{ exit.log.owner }}'s log"}
  - name: logged
    severity: warning
    forEach:
      line: forced
    assert: "!line.isCurrent || evicted.size() > 0"
    node: line.log.owner
    message: "{{ line.log.owner }} was started with force-new-cluster, which dropped every other member"
    fix: Make sure that the setting is gone, and that the other members are not still running by themselves.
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
  - name: only the restore template has it
    fixture: healthy
    edits: [{object: ConfigMap/restore-etcd-pod, replace: "exec etcd", with: "exec etcd --force-new-cluster"}]
    expect: []
  - name: a log names the setting at every start
    files:
      etcd.log: '{"level":"info","ts":"2025-06-02T08:00:00Z","caller":"embed/etcd.go:312","msg":"starting an etcd server","name":"a","force-new-cluster":false}'
    expect: []
    status: skipped
  - name: the others were running, and have exited
    fixture: kubeadm
    files:
      cp-1.log: "2025-06-02 09:27:01.000000 E | etcdserver: the member has been permanently removed from the cluster"
      cp-3.log: "2025-06-02 09:27:00.000000 I | etcdserver: forcing restart of member 3 in cluster 99 at commit index 13"
    expect: [{subject: cp-3, severity: error, message: threw out cp-1}]
