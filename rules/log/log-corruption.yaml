formatVersion: 2
id: log-corruption
summary: A member's log or database is damaged
severity: error
why: >-
  The usual causes are a power cut on a disk that ignores syncs, a full disk, or files that were copied from a
  running member. The member cannot repair itself.
fix: |
  Copy its data directory to a safe place, and check the disk before you use it again. If the other members have no quorum, restore the newest backup. If they have quorum, remove the member and empty its data directory.

  {{ cluster.advice.addMember }}
explains: [db-diverged, member-unhealthy, member-pod-not-ready]
signatures:
  damaged:
    - data-inconsistent
    - crc-mismatch
    - snapshot-file-missing
    - wal-entry-too-large
    - wal-unreadable
    - raft-snapshot-damaged
    - raft-log-inconsistent
    - database-damaged
    - database-page-damaged
    - database-content-damaged
    - database-cut-off
    - database-missing
  differing: corruption-detected
checks:
  - name: current
    forEach:
      line: signatures.damaged
    assert: "!line.isOngoing"
    node: line.log.owner
    message: "{{ line.log.owner }}'s data is damaged: {{ line.words }}"
    fix: "{{ line.fix }}"
    evidence:
      - {at: line, label: "{{ line.tally }}"}
  - name: alarm
    forEach:
      line: signatures.differing
    unless:
      # The alarm list is newer than the logs, and db-alarm reports it.
      - cluster.alarms.all(a, a.name != 'CORRUPT')
      - cluster.alarms.exists(a, a.name == 'CORRUPT')
      # The check above reports a member that exits for this reason.
      - signatures.damaged.exists(s, s.isOngoing && s.log == line.log)
    assert: "!line.isCurrent"
    message: "the members hold different data, so etcd refuses requests: {{ line.words }}"
    fix: "{{ line.fix }}"
    evidence:
      - {at: line, label: "{{ line.log.owner }}, {{ line.tally }}"}
tests:
  - name: a damaged page
    files: {etcd.log: "panic: assertion failed: Page expected to be: 541, but self identifies as 0"}
    expect: [{check: current, message: "Page expected to be: 541"}]
  - name: a running cluster finds different hashes
    files: {etcd.log: '{"level":"error","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"Detected compaction hash mismatch"}'}
    expect: [{check: alarm, fix: hashkv}]
  - name: a torn last record was repaired
    files: {etcd.log: '{"level":"info","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"repaired WAL","error":"unexpected EOF: [wal] max entry size limit exceeded"}'}
    expect: []
  - name: a checksum error in a journal
    files: {journal.txt: "Jun 02 09:27:00 etcd-1 etcd[812]: read wal error (walpb: crc mismatch) and cannot be repaired"}
    expect: [etcd-1]
  - name: etcd's corruption check passed
    files: {etcd.log: '{"level":"info","ts":"2025-06-02T09:27:00Z","caller":"etcdserver/corrupt.go:177","msg":"initial corruption checking passed; no corruption"}'}
    expect: []
