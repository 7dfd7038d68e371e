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
  damaged: [data-inconsistent, crc-mismatch, snapshot-file-missing, wal-entry-too-large, database-damaged]
checks:
  - name: current
    forEach:
      line: signatures.damaged
    assert: "!line.isOngoing"
    node: line.log.owner
    message: "{{ line.log.owner }}'s data is damaged: {{ line.text }}"
    fix: Keep a copy of its data. Then replace the member, or restore a backup if there is no quorum.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
tests:
  - name: a checksum error in a journal
    files: {journal.txt: "Jun 02 09:27:00 etcd-1 etcd[812]: read wal error (walpb: crc mismatch) and cannot be repaired"}
    expect: [etcd-1]
  - name: etcd's corruption check passed
    files: {etcd.log: '{"level":"info","ts":"2025-06-02T09:27:00Z","caller":"etcdserver/corrupt.go:177","msg":"initial corruption checking passed; no corruption"}'}
    expect: []
