formatVersion: 2
id: backup-snapshot-damaged
summary: A snapshot is truncated, is damaged, or has no hash
severity: error
why: >-
  `etcdctl snapshot status` accepts a snapshot with a flipped bit or a missing end. Only the restore checks the
  hash, and by then OpenShift's script has moved the old data away.
fix: |
  Do not restore from this snapshot, and do not use --skip-hash-check: that restores the damage too.
  A copy of member/snap/db never has a hash. It can be restored with --skip-hash-check, but it lacks the writes that were only in the write-ahead log.
  Copy the snapshot again from where it was made, or take a new one while etcd is still running.
  {{ cluster.advice.takeBackup }}
explains: [restore-not-ready]
signatures:
  refused: restore-refused-snapshot
checks:
  - name: damage
    forEach: &each
      snapshot: cluster.snapshots
    when: snapshot.isChosen
    assert: snapshot.fault == ''
    subject: snapshot.name
    message: &message "{{ snapshot }} {{ snapshot.fault }}"
    fix: Do not restore from it. Copy it again, or take a new snapshot.
    evidence: &evidence
      - {at: snapshot, label: "{{ formatBytes(snapshot.size) }}"}
  - name: older
    severity: warning
    forEach: *each
    unless: snapshot.isChosen
    assert: snapshot.fault == ''
    subject: snapshot.name
    message: *message
    fix: A restore would use another snapshot in this folder. Do not fall back on this one.
    evidence: *evidence
  - name: raw
    severity: warning
    forEach: *each
    assert: "!snapshot.isRawCopy"
    subject: snapshot.name
    message: "{{ snapshot }} is a copy of a member's database file, with no hash to prove that it is complete"
    fix: Prefer a snapshot from `etcdctl snapshot save`. This file can be restored only with --skip-hash-check.
    evidence: *evidence
  - name: refused
    forEach:
      line: present(signatures.refused).filter(s, s.count > 0)
    # The checks above report a damaged snapshot in more detail.
    unless: cluster.snapshots.exists(s, s.fault != '')
    assert: "!line.isCurrent || line.hasStartedSince"
    subject: "'snapshot'"
    message:
      - when: line.group('changed') != ''
        text: a restore refused its snapshot, which does not match its hash
      - when: line.group('empty') != ''
        text: a restore refused its snapshot, which is empty
      - text: "a restore refused its snapshot, which has no hash: it is truncated, or is a copy of a member's database"
    fix: Run etcdlint on the snapshot to learn what is wrong with it, before you consider --skip-hash-check.
    evidence:
      - {at: line, label: the restore's error}
tests:
  - name: the snapshot is intact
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
  - name: the file is empty
    files: {etcd-backup.db: ""}
    expect: [{message: is empty}]
  - name: a copy of a member's database file
    snapshots: {backup/member/snap/db: 3.5.0}
    edits: [{file: "*/db", cut: 32}]
    expect: [{check: raw, severity: warning}]
  - name: last week's snapshot is damaged, and last night's is intact
    snapshots: {etcd-2025-05-26.db: 3.5.0, etcd-2025-06-02.db: 3.5.0}
    edits: [{file: etcd-2025-05-26.db, cut: 100}]
    expect: [{subject: etcd-2025-05-26.db, severity: warning}]
  - name: only the restore's output is given
    files:
      restore.txt: |
        $ etcdutl snapshot restore snapshot.db
        {"level":"info","ts":1748856420.5,"caller":"snapshot/v3_snapshot.go:296","msg":"restoring snapshot","path":"snapshot.db"}
        Error: expected sha256 [1 2], got [3 4]
    expect: [{check: refused, message: does not match its hash}]
