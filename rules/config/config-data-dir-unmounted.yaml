formatVersion: 2
id: config-data-dir-unmounted
summary: etcd's data directory is not on a host volume
severity: error
why: >-
  A common mistake after a restore is to point data-dir at the restored folder and leave the mount unchanged.
  etcd then starts an empty cluster inside the container, and loses that data too at the next restart.
fix: |
  Put data-dir on a mount of a hostPath volume. If the member is running, copy its data out of the container before anything restarts it.
  After a restore to a new folder, either change only the volume's hostPath, or change all three: data-dir, the mount and the volume.
explains: [log-data-lost, log-cluster-id-mismatch, member-cluster-id-split, member-unhealthy, member-pod-not-ready]
checks:
  - name: mounted
    forEach:
      instance: cluster.instances
    variables:
      dataDir: instance.setting('data-dir')
    unless: instance.runsOnHost
    assert: instance.keepsData
    node: instance.owner
    message:
      - when: dataDir == null
        text: etcd on {{ instance.owner }} keeps its data in its working directory, which is lost when the pod restarts
      - text: etcd on {{ instance.owner }} keeps its data in {{ dataDir }}, which is lost when the pod restarts
    fix: Mount a host folder there.
    evidence:
      - {at: dataDir, label: "the data directory in {{ instance }}"}
      - {at: instance.keepsData, label: what is mounted}
tests:
  - name: data-dir was pointed at the restored folder
    fixture: healthy
    edits: [{file: "*/pods.yaml", replace: 'value: "/var/lib/etcd"', with: 'value: "/var/lib/etcd-restored"'}]
    expect: [master-0, master-1, master-2]
  - name: the volume is an emptyDir
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, patch: {spec: {volumes: [{name: data-dir, emptyDir: {}}]}}}]
    expect: [master-1]
  - name: a folder below the mount
    fixture: healthy
    edits: [{file: "*/pods.yaml", replace: 'value: "/var/lib/etcd"', with: 'value: "/var/lib/etcd/restored"'}]
    expect: []
