formatVersion: 2
id: backup-unpaired
summary: The snapshot and the archive that a restore would use are not from the same backup
severity: error
why: >-
  OpenShift's cluster-restore.sh takes the last snapshot and the last static_kuberesources archive in the
  folder, and does not check that they belong together. If they are from different backups, the static pods and
  the encryption keys do not match the data.
fix: |
  Make a folder that holds only the two files of one backup, with the same time in their names. Restore from that folder.
checks:
  - name: pair
    forEach: &each
      backup: cluster.backups
    when: backup.hasArchive
    assert: backup.snapshot != null && backup.snapshotStamp == backup.archiveStamp
    subject: backup.archive
    message:
      - when: backup.snapshot == null
        text: there is no snapshot*.db beside {{ backup.archive }}
      - text: a restore would pair {{ backup.snapshot }} with {{ backup.archive }}
    fix: Keep only the two files of one backup in the folder.
    evidence:
      - {at: backup.snapshot, label: the last snapshot}
      - {at: backup.archive, label: the last archive}
  - name: no-archive
    forEach: *each
    when: known(cluster.distribution) && cluster.distribution.backupsHoldResources
    unless: backup.hasArchive
    # This is unknown if only the snapshot was given, and not its folder.
    assert: backup.archive != null
    subject: backup
    message: &message "there is no static_kuberesources archive beside {{ backup }}, and OpenShift's restore needs one"
    fix: &fix Put the archive of the same backup beside it, or take a new backup with cluster-backup.sh.
    evidence: &evidence
      - {at: backup, label: the snapshot}
  # Only the snapshot's name suggests OpenShift here, and a plain snapshot may have such a name too.
  - name: named-by-the-script
    severity: warning
    forEach: *each
    when: backup.snapshotStamp != null && known(backup.archive)
    unless:
      - known(cluster.distribution)
      - backup.hasArchive
    assert: backup.archive != null
    subject: backup
    message: *message
    fix: *fix
    evidence: *evidence
tests:
  - name: both files are from one backup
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
