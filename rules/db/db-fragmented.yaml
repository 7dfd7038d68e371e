formatVersion: 1
id: db-fragmented
summary: Much of the database file is unused
severity: note
why: >-
  Compaction frees pages inside the file, but only defragmentation gives them back, and the quota counts the
  whole file. OpenShift's operator defragments by itself from 4.9 on, except on a single node.
fix: |
  Defragment one member at a time, the leader last. Each serves nothing meanwhile:

      ETCDCTL_ENDPOINTS=https://MEMBER:2379 etcdctl defrag --command-timeout=5m
params:
  percent: 45
  reclaimableBytes: 524288000
variables:
  fragmented: >-
    cluster.statuses.filter(s, s.dbSize - s.dbSizeInUse >= params.reclaimableBytes &&
    s.dbSize - s.dbSizeInUse >= s.dbSize / 100 * params.percent)
checks:
  - name: unused
    assert: "!fragmented.exists(s, true)"
    message: "defragmenting would free up to {{ formatBytes(shown(fragmented).map(s, s.dbSize - s.dbSizeInUse).max()) }} on {{ fragmented.map(s, s.owner) }}"
    fix: Defragment one member at a time, the leader last.
    evidence:
      - forEach: {status: fragmented}
        at: status.dbSizeInUse
        label: "{{ status.owner }} uses {{ formatBytes(status.dbSizeInUse) }} of {{ formatBytes(status.dbSize) }}"
tests:
  - name: one note for all members
    fixture: healthy
    edits: [{file: etcd_info/endpoint_status.json, replace: "94371840", with: "2000000000"}]
    expect: [{subject: cluster, message: 1.9 GB}]
  - name: half unused, with little to gain
    fixture: healthy
    edits: [{file: etcd_info/endpoint_status.json, replace: "94371840", with: "160000000"}]
    expect: []
