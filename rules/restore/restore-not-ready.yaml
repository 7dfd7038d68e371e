formatVersion: 1
id: restore-not-ready
summary: A restore pod will not start, for its data directory or for want of its snapshot
severity: error
why: >-
  OpenShift's restore pod needs /var/lib/etcd to be empty, and the snapshot at /var/lib/etcd-backup/snapshot.db.
  Otherwise it prints one line and exits, again and again. Both are the other way round once it has run.
fix: |
  Run cluster-restore.sh again, which prepares both. By hand: move all that is in /var/lib/etcd elsewhere, and copy the snapshot to /var/lib/etcd-backup/snapshot.db.
explains: [member-unhealthy, member-pod-not-ready, log-startup-failed]
appliesTo: cluster.hasOperator
checks:
  - name: prepared
    forEach:
      node: cluster.nodes
    # The other restore pod keeps the data and reads no snapshot.
    when: node.instance != null && node.instance.isRestore && !node.instance.isOn('force-new-cluster')
    variables:
      data: node.files.data
    assert: "node.files.hasStagedSnapshot ? data.isEmpty : !data.isEmpty"
    node: node
    message: >-
      the restore on {{ node }} cannot start:
      {{ data.isEmpty ? 'there is no /var/lib/etcd-backup/snapshot.db' : data.path + ' is not empty' }}
    fix: "{{ data.isEmpty ? 'Copy the snapshot there.' : 'Move all that is in it elsewhere.' }}"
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
  - name: it has run
    fixture: restore-split
    files: {master-0/var/lib/etcd-backup/member/snap/db: ""}
    edits: [{file: master-1/*, remove: true}]
    expect: []
  - name: the staging folder was not copied
    fixture: restore-split
    expect: []
    status: skipped
