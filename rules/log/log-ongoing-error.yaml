formatVersion: 2
id: log-ongoing-error
summary: A member runs, but logs an error that keeps it from working
severity: error
why: >-
  Some faults do not make etcd exit. It waits or tries again, and its log repeats the same line.
fix: |
  The finding quotes the line, and gives its cause. Do not change another control-plane node until this member works.
explains: [member-unhealthy, member-pod-not-ready, member-unstarted, member-lagging]
signatures:
  stuck: [database-locked, peer-version-incompatible, waiting-to-be-added]
  reads: read-index-timed-out
  v2: v2-store-has-custom-keys
checks:
  - name: stuck
    forEach:
      line: signatures.stuck
    assert: "!line.lastsToEnd || line.hasStartedSince"
    transient: cluster.installing || cluster.scaling
    transientSeverity: note
    node: line.log.owner
    message: "{{ line.log.owner }} does not work, because {{ line.cause }}: {{ line.words }}"
    fix: "{{ line.fix }}"
    evidence: &evidence
      - {at: line, label: "{{ line.tally }}"}
  - name: reads
    severity: warning
    forEach:
      line: signatures.reads
    # Direct evidence of the member's health is better than its log.
    unless: cluster.members.exists(m, m.owner == line.log.owner && known(m.isHealthy))
    assert: "!line.lastsToEnd || line.hasStartedSince"
    node: line.log.owner
    message: "{{ line.log.owner }} is too slow, because {{ line.cause }}: {{ line.words }}"
    fix: "{{ line.fix }}"
    evidence: *evidence
  - name: v2-keys
    severity: warning
    forEach:
      line: signatures.v2
    assert: line.count == 0 || line.hasLaunchedSince
    node: line.log.owner
    message: "{{ line.log.owner }} cannot be upgraded: {{ line.cause }}"
    fix: "{{ line.fix }}"
    evidence: *evidence
tests:
  - name: a second etcd holds the database
    files:
      etcd.log: |
        {"level":"info","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"starting an etcd server","name":"cp-1"}
        {"level":"info","ts":"2025-06-02T09:00:10Z","caller":"etcdmain/etcd.go:183","msg":"db file is flocked by another process, or taking too long"}
    expect: [{subject: cp-1, message: another process has its database open}]
  - name: the database was only slow to open
    files:
      etcd.log: |
        {"level":"info","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"starting an etcd server","name":"cp-1"}
        {"level":"info","ts":"2025-06-02T09:00:10Z","caller":"etcdmain/etcd.go:183","msg":"db file is flocked by another process, or taking too long"}
        {"level":"info","ts":"2025-06-02T09:00:20Z","caller":"etcdmain/etcd.go:183","msg":"ready to serve client requests"}
    expect: []
  - name: reads time out to the end
    files:
      etcd.log: |
        {"level":"warn","ts":"2025-06-02T09:00:10Z","caller":"etcdmain/etcd.go:183","msg":"timed out waiting for read index response"}
    expect: [{check: reads}]
  - name: reads timed out earlier
    files:
      etcd.log: |
        {"level":"warn","ts":"2025-06-02T09:00:10Z","caller":"etcdmain/etcd.go:183","msg":"timed out waiting for read index response"}
        {"level":"info","ts":"2025-06-02T09:02:00Z","caller":"etcdmain/etcd.go:183","msg":"compacted"}
    expect: []
  - name: custom v2 keys
    files:
      etcd.log: |
        {"level":"info","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"starting an etcd server","name":"cp-1"}
        {"level":"warn","ts":"2025-06-02T09:00:01Z","caller":"etcdmain/etcd.go:183","msg":"detected custom v2store content."}
    expect: [{check: v2-keys}]
