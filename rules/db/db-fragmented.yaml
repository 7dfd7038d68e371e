formatVersion: 2
id: db-fragmented
summary: Much of the database file is unused
severity: note
why: >-
  Compaction frees pages inside the file, but only defragmentation shrinks the file, and the quota counts the
  whole file. From 4.9, OpenShift's operator defragments automatically, except on a single node.
fix: |
  Defragment one member at a time, and the leader last. A member serves no requests while it is defragmented:

      ETCDCTL_ENDPOINTS=https://MEMBER:2379 etcdctl defrag --command-timeout=5m
params:
  percent: 45
  reclaimableBytes: 524288000
variables:
  fragmented: >-
    cluster.statuses.filter(s,
    s.dbSizeUnused >= params.reclaimableBytes && s.dbSizeUnused >= s.dbSize / 100 * params.percent)
checks:
  - name: unused
    variables:
      mostUnused: fragmented.map(s, s.dbSizeUnused).max()
    assert: fragmented.isEmpty()
    message: "defragmenting would free up to {{ formatBytes(mostUnused) }} on {{ fragmented.map(s, s.owner) }}"
    fix: Defragment one member at a time, and the leader last.
    evidence:
      - forEach: {status: fragmented}
        at: status.dbSizeInUse
        label: "{{ status.owner }} uses {{ formatBytes(status.dbSizeInUse) }} of {{ formatBytes(status.dbSize) }}"
tests:
  - name: one note for all members
    fixture: healthy
    edits: [{file: etcd_info/endpoint_status.json, replace: "94371840", with: "2000000000"}]
    expect: [{subject: cluster, message: 1.9 GB}]
  - name: half of a small file is unused
    fixture: healthy
    edits: [{file: etcd_info/endpoint_status.json, replace: "94371840", with: "160000000"}]
    expect: []
