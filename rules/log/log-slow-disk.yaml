formatVersion: 2
id: log-slow-disk
summary: A member's disk is repeatedly slow
severity: warning
why: >-
  etcd syncs every write before it answers. A sync of over a second delays heartbeats, which causes
  elections and API timeouts. Large reads and a busy CPU also cause "took too long", and a healthy
  cluster logs it hundreds of times after a start. So this rule counts minutes, not lines.
fix: |
  Put /var/lib/etcd on a fast disk of its own, and look for other programs that write to that disk. The 99th percentile of etcd_disk_wal_fsync_duration_seconds should stay under 10 ms.
explains: [log-leader-churn, member-lagging, upgrade-alert-firing]
params:
  slowSyncMinutes: 3
  slowRequestMinutes: 10
signatures:
  sync: slow-disk
  request: slow-request
checks:
  - name: sync
    forEach:
      line: signatures.sync
    variables:
      minutes: line.settledMinutes.size()
    assert: line.count == 0 || minutes < params.slowSyncMinutes
    node: line.log.owner
    message: "{{ line.log.owner }} logged a slow sync or a late heartbeat in {{ minutes }} minutes of its last hour"
    fix: Measure its disk's sync latency, and look for other programs that write to that disk.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
  - name: requests
    severity: note
    forEach:
      line: signatures.request
    variables:
      minutes: line.settledMinutes.size()
    when: line.count > 0
    # The check `sync` reports that case.
    unless: signatures.sync.exists(s, s.log.owner == line.log.owner && s.settledMinutes.size() >= params.slowSyncMinutes)
    assert: minutes < params.slowRequestMinutes
    node: line.log.owner
    message: "{{ line.log.owner }} logged slow requests in {{ minutes }} minutes of its last hour"
    fix: If the API is slow, check this member's disk and CPU, and look for large list calls.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
tests:
  - name: three different minutes
    files: &three
      etcd.log: |
        2025-06-02 09:01:00.000000 W | wal: sync duration of 1.4s, expected less than 1s
        2025-06-02 09:03:00.000000 W | etcdserver: failed to send out heartbeat on time
        2025-06-02 09:04:00.000000 W | wal: sync duration of 2.1s, expected less than 1s
    expect: [{severity: warning, message: in 3 minutes}]
  - name: just after a start
    files: *three
    edits: [{file: etcd.log, replace: "2025-06-02 09:01", with: "2025-06-02 09:00:00.000000 I | etcdmain: etcd Version: 3.4.37\n2025-06-02 09:01"}]
    expect: []
  - name: many lines in two minutes
    files: *three
    edits: [{file: etcd.log, replace: "09:04:00", with: "09:03:30"}]
    expect: []
  - name: hours ago
    files: *three
    edits: [{file: etcd.log, replace: "09:04:00", with: "13:04:00"}]
    expect: []
