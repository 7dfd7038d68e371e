formatVersion: 1
id: backup-snapshot-damaged
summary: A snapshot is cut off, damaged, or has no hash
severity: error
why: >-
  `etcdctl snapshot status` passes a snapshot with a flipped bit or a missing end. The restore is the first to
  check the hash, and OpenShift's script has moved the old data away by then.
fix: |
  Do not restore from it, and do not reach for --skip-hash-check: that restores the damage too. Copy it again from where it was made, or take a new one while etcd still runs:

      etcdctl snapshot save snapshot.db

  A copy of member/snap/db has no hash by nature. It restores with --skip-hash-check, and lacks the writes that were still only in the log.
explains: [restore-not-ready]
signatures:
  refused: restore-refused-snapshot
checks:
  - name: damage
    forEach: &each
      snapshot: cluster.snapshots
    variables: &variables
      isPicked: snapshot.isStaged || shown(cluster.backups.exists(b, b.snapshot == snapshot))
    when: isPicked
    assert: snapshot.fault == ''
    subject: snapshot.name
    message: &message "{{ snapshot }} {{ snapshot.fault }}"
    fix: Do not restore from it; copy it again, or take a new one.
    evidence: &evidence
      - {at: snapshot, label: "{{ formatBytes(snapshot.size) }}"}
  - name: older
    severity: warning
    forEach: *each
    variables: *variables
    when: "!isPicked"
    assert: snapshot.fault == ''
    subject: snapshot.name
    message: *message
    fix: A restore would pick another in its folder; do not fall back on this one.
    evidence: *evidence
  - name: raw
    severity: warning
    forEach: *each
    assert: "!snapshot.isRawCopy"
    subject: snapshot.name
    message: "{{ snapshot }} is a copy of a member's database file, with no hash to show that it is whole"
    fix: Prefer one from etcdctl snapshot save; this one restores only with --skip-hash-check.
    evidence: *evidence
  - name: refused
    forEach:
      line: shown(signatures.refused).filter(s, s.count > 0)
    # The snapshot itself says more.
    assert: "!line.isCurrent || line.hasStartedSince || shown(cluster.snapshots.exists(s, s.fault != ''))"
    subject: "'snapshot'"
    message: >-
      a restore refused its snapshot, which {{ line.group('changed') != '' ? 'does not match its hash'
      : line.group('empty') != '' ? 'is empty' : "has no hash: it is cut off, or a copy of a member's database" }}
    fix: Give etcdlint the snapshot, to learn what is wrong with it, before you think of --skip-hash-check.
    evidence:
      - {at: line, label: the restore's error}
tests:
  - name: whole
    snapshots: {snapshot.db: 3.5.0}
    expect: []
  - name: a changed byte
    snapshots: {snapshot.db: 3.5.0}
    edits: [{file: snapshot.db, replace: value, with: valve}]
    expect: [{severity: error, message: does not match the SHA-256}]
  - name: only the hash is cut off
    snapshots: {snapshot.db: 3.5.0}
    edits: [{file: snapshot.db, cut: 32}]
    expect: [{severity: error, message: lacks the SHA-256}]
  - name: a page is cut off
    snapshots: {snapshot.db: 3.5.0}
    edits: [{file: snapshot.db, cut: 4128}]
    expect: [{message: "it has 8192 bytes of the 12288"}]
  - name: empty
    files: {etcd-backup.db: ""}
    expect: [{message: is empty}]
  - name: a member's own file
    snapshots: {backup/member/snap/db: 3.5.0}
    edits: [{file: "*/db", cut: 32}]
    expect: [{check: raw, severity: warning}]
  - name: last week's is damaged, and last night's is whole
    snapshots: {etcd-2025-05-26.db: 3.5.0, etcd-2025-06-02.db: 3.5.0}
    edits: [{file: etcd-2025-05-26.db, cut: 100}]
    expect: [{subject: etcd-2025-05-26.db, severity: warning}]
  - name: only the restore's output is at hand
    files:
      restore.txt: |
        $ etcdutl snapshot restore snapshot.db
        {"level":"info","ts":1748856420.5,"caller":"snapshot/v3_snapshot.go:296","msg":"restoring snapshot","path":"snapshot.db"}
        Error: expected sha256 [1 2], got [3 4]
    expect: [{check: refused, message: does not match its hash}]
