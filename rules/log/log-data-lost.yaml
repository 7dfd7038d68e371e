formatVersion: 1
id: log-data-lost
summary: A member has lost its data, and is started under its old identity
severity: error
why: >-
  Its peers remember how much of the log it had acknowledged. With an empty data directory it is refused as
  already bootstrapped, or panics when the leader tells it of entries that it no longer has.
fix: |
  If the data is only not mounted, or data-dir points elsewhere, correct that. Otherwise remove the member; OpenShift's operator then adds it anew:

      etcdctl member remove ID

  Elsewhere add it yourself, start it with an empty data directory and the settings that the first command prints, and promote it:

      etcdctl member add NAME --learner --peer-urls=https://ADDRESS:2380
      ETCDCTL_ENDPOINTS=https://VOTER:2379 etcdctl member promote NEW-ID
explains: [member-unhealthy, member-pod-not-ready, member-data-dir-mismatch]
signatures:
  lost: [already-bootstrapped, commit-out-of-range]
checks:
  - name: current
    forEach:
      line: signatures.lost
    assert: "!line.isCurrent || line.hasStartedSince"
    node: line.log.owner
    message: "{{ line.log.owner }} cannot start: it has lost data that its peers know it had"
    fix: If the data is not merely unmounted, remove the member and add it again.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
tests:
  - name: a bare panic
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
