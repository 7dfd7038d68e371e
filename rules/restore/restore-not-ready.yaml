formatVersion: 2
id: restore-not-ready
summary: A restore pod cannot start, because its data directory is not empty or its snapshot is missing
severity: error
why: >-
  OpenShift's restore pod needs an empty /var/lib/etcd, and the snapshot at /var/lib/etcd-backup/snapshot.db.
  Otherwise it prints one line and exits, again and again. After a successful restore, the data directory is
  filled and the snapshot is gone.
fix: |
  Move everything out of /var/lib/etcd into a new folder, and copy the snapshot to /var/lib/etcd-backup/snapshot.db.
  Before you run cluster-restore.sh again, copy /var/lib/etcd-backup/member to a safe place. The first run put the original data there, and a second run deletes it. Before 4.23, the script also leaves stray files in /var/lib/etcd.
explains: [member-unhealthy, member-pod-not-ready, log-startup-failed]
appliesTo: cluster.hasOperator
checks:
  - name: prepared
    forEach:
      node: cluster.nodes
    variables:
      data: node.files.data
    # The restore pod with force-new-cluster keeps the data, and reads no snapshot.
    when: node.instance != null && node.instance.isRestore && !node.instance.isOn('force-new-cluster')
    # The pod is either ready to restore, or has already restored.
    assert: "node.files.hasStagedSnapshot ? data.isEmpty : !data.isEmpty"
    node: node
    message:
      - when: data.isEmpty
        text: "the restore on {{ node }} cannot start: there is no /var/lib/etcd-backup/snapshot.db"
      - text: "the restore on {{ node }} cannot start: {{ data.path }} is not empty"
    fix:
      - when: data.isEmpty
        text: Copy the snapshot to /var/lib/etcd-backup/snapshot.db.
      - text: Move everything out of {{ data.path }} into a new folder. Do not run cluster-restore.sh again, which deletes the copy of the original data.
    evidence:
      - {at: node.instance, label: the restore pod}
      - {at: data.path, label: its data directory}
tests:
  - name: something is left in the data directory
    fixture: restore-split
    snapshots: &staged {master-0/var/lib/etcd-backup/snapshot.db: 3.5.0}
    edits: [{file: master-1/*, remove: true}]
    expect: [{subject: master-0, message: is not empty}]
  - name: ready to run
    fixture: restore-split
    snapshots: *staged
    files: {master-0/var/lib/etcd/: ""}
    edits: &emptied [{file: master-1/*, remove: true}, {file: master-0/*/revision.json, remove: true}]
    expect: []
  - name: no snapshot
    fixture: restore-split
    files: {master-0/var/lib/etcd/: "", master-0/var/lib/etcd-backup/member/snap/db: ""}
    edits: *emptied
    expect: [{subject: master-0, message: there is no}]
  - name: the restore has already run
    fixture: restore-split
    files: {master-0/var/lib/etcd-backup/member/snap/db: ""}
    edits: [{file: master-1/*, remove: true}]
    expect: []
  - name: the staging folder was not copied
    fixture: restore-split
    expect: []
    status: skipped
