formatVersion: 1
id: config-data-dir-unmounted
summary: etcd's data directory is not on a volume of the host
severity: error
why: >-
  The usual slip after a restore is to point data-dir at the restored folder and leave the mount as it was.
  etcd then starts an empty cluster inside the container, and loses that too at the next restart.
fix: |
  Put data-dir on a mount of a hostPath volume. If the member runs, copy its data out of the container before anything restarts it.
  After a restore to a new folder, change only the volume's hostPath, or else all of data-dir, the mount and the volume.
explains: [log-data-lost, log-cluster-id-mismatch, member-cluster-id-split, member-unhealthy, member-pod-not-ready]
checks:
  - name: mounted
    forEach:
      instance: cluster.instances
    when: "!instance.runsOnHost"
    assert: instance.keepsData
    node: instance.owner
    message: "etcd on {{ instance.owner }} keeps its data in {{ instance.setting('data-dir') == null ? 'its working folder' : instance.setting('data-dir') }}, which does not outlive the pod"
    fix: Mount a host folder there.
    evidence:
      - {at: instance.setting('data-dir'), label: "the data directory in {{ instance }}"}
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
