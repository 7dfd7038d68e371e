formatVersion: 1
id: log-corruption
summary: A member's log or database is damaged
severity: error
why: >-
  This follows a power cut on a disk that does not honour syncs, a full disk, or a copy of a running
  member's files. The member cannot repair itself.
fix: |
  Copy its data directory somewhere safe. If the others have quorum, remove the member and add it again with an empty data directory. If not, restore the newest backup. Check the disk before you trust it again.
explains: [db-diverged, member-unhealthy, member-pod-not-ready]
signatures:
  damaged: [data-inconsistent, crc-mismatch, snapshot-file-missing, wal-entry-too-large, database-damaged]
checks:
  - name: current
    forEach:
      line: signatures.damaged
    assert: "!line.isCurrent || line.hasStartedSince"
    node: line.log.owner
    message: "{{ line.log.owner }}'s data is damaged: {{ line.text }}"
    fix: Keep a copy of its data; then replace the member, or restore a backup if there is no quorum.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
tests:
  - name: behind journald's prefix
    files: {journal.txt: "Jun 02 09:27:00 etcd-1 etcd[812]: read wal error (walpb: crc mismatch) and cannot be repaired"}
    expect: [etcd-1]
  - name: a check that passed
    files: {etcd.log: '{"level":"info","ts":"2025-06-02T09:27:00Z","caller":"etcdserver/corrupt.go:177","msg":"initial corruption checking passed; no corruption"}'}
    expect: []
