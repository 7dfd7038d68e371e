formatVersion: 1
id: backup-unpaired
summary: The snapshot and the archive that a restore would pick are not from one backup
severity: error
why: >-
  OpenShift's cluster-restore.sh takes the last snapshot and the last static_kuberesources archive in the
  folder, each by itself. With halves of two backups, the static pods and the encryption keys do not fit the
  data.
fix: |
  Make a folder that holds only the two files of one backup, with the same time in their names, and restore from that.
checks:
  - name: pair
    forEach:
      backup: cluster.backups
    when: shown(backup.archive != null)
    assert: backup.snapshot != null && backup.snapshotStamp == backup.archiveStamp
    subject: backup.archive
    message: >-
      {{ backup.snapshot == null ? 'there is no snapshot*.db beside ' + backup.archive
      : 'a restore would pair ' + backup.snapshot.name + ' with ' + backup.archive }}
    fix: Keep only the two files of one backup in the folder.
    evidence:
      - {at: backup.snapshot, label: the last snapshot}
      - {at: backup.archive, label: the last archive}
  - name: no-archive
    forEach:
      backup: cluster.backups
    when: shown(cluster.hasOperator) && !shown(backup.archive != null)
    assert: backup.archive != null
    subject: backup.snapshot.name
    message: &message "there is no static_kuberesources archive beside {{ backup }}, and OpenShift's restore needs one"
    fix: &fix Put the archive of the same backup beside it, or take a new backup with cluster-backup.sh.
    evidence: &evidence
      - {at: backup, label: the snapshot}
  - name: named-by-the-script
    severity: warning
    forEach:
      backup: cluster.backups
    # Anyone may name a plain snapshot so.
    when: >-
      !shown(cluster.hasOperator) && !shown(!cluster.hasOperator) && shown(backup.archive == null) &&
      backup.snapshotStamp != null
    assert: backup.archive != null
    subject: backup.snapshot.name
    message: *message
    fix: *fix
    evidence: *evidence
tests:
  - name: one backup
    snapshots: {snapshot_2025-06-02_010000.db: 3.5.0, snapshot_2025-06-01_010000.db: 3.5.0}
    files: &archive {"static_kuberesources_2025-06-02_010000.tar.gz!version": ""}
    expect: []
  - name: the last run wrote only its snapshot
    snapshots: {snapshot_2025-06-02_010000.db: 3.5.0, snapshot_2025-06-03_010000.db: 3.5.0}
    files: *archive
    expect: [{message: pair snapshot_2025-06-03_010000.db}]
  - name: only the archive
    files: *archive
    expect: [{message: no snapshot}]
  - name: only the snapshot, on OpenShift
    fixture: healthy
    snapshots: {snapshot.db: 3.5.0}
    expect: [{check: no-archive, severity: error}]
  - name: only a snapshot with the script's name
    snapshots: {snapshot_2025-06-02_010000.db: 3.5.0}
    expect: [{severity: warning}]
  - name: a plain backup of etcd
    fixture: kubeadm
    snapshots: {snapshot_2025-06-02_010000.db: 3.5.0}
    expect: []
    status: not-applicable
