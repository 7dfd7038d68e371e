formatVersion: 2
id: log-data-lost
summary: A member has lost its data, and is started under its old identity
severity: error
why: >-
  Its peers remember how much of the log it had acknowledged. With an empty data directory it is refused as
  already bootstrapped, or it panics when the leader refers to entries that it no longer has.
fix: |
  If the data still exists but is not mounted, or data-dir points to the wrong place, correct that. Otherwise remove the member:

      etcdctl member remove ID

  {{ cluster.advice.addMember }}
explains: [member-unhealthy, member-pod-not-ready, member-data-dir-mismatch]
signatures:
  lost: [already-bootstrapped, commit-out-of-range]
checks:
  - name: current
    forEach:
      line: signatures.lost
    assert: "!line.isOngoing"
    node: line.log.owner
    message: "{{ line.log.owner }} cannot start: it has lost data that its peers know it had"
    fix: Check that its data directory is mounted. If the data is gone, remove the member and add it again.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
tests:
  - name: a panic without a time
    files: {paste.txt: "panic: tocommit(13) is out of range [lastIndex(0)]. Was the raft log corrupted, truncated, or lost?"}
    expect: [{message: lost data}]
  - name: the previous run failed, and this one serves
    fixture: healthy
    files:
      namespaces/openshift-etcd/pods/etcd-master-1/etcd/etcd/logs/previous.log: "2025-06-02T09:25:00Z member 1b has already been bootstrapped"
      namespaces/openshift-etcd/pods/etcd-master-1/etcd/etcd/logs/current.log: "2025-06-02T09:26:00Z ready to serve client requests"
    expect: []
  - name: the previous run failed, and this one has only begun
    fixture: healthy
    files:
      namespaces/openshift-etcd/pods/etcd-master-1/etcd/etcd/logs/previous.log: "2025-06-02T09:25:00Z member 1b has already been bootstrapped"
      namespaces/openshift-etcd/pods/etcd-master-1/etcd/etcd/logs/current.log: "2025-06-02T09:26:00Z Waiting for ports to be released."
    expect: [master-1]
