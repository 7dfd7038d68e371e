formatVersion: 2
id: log-cluster-id-mismatch
summary: Members of two clusters are talking to each other
severity: error
why: >-
  A member that was bootstrapped or restored by itself has a different cluster ID, and each side drops the
  other's messages. Both sides log the mismatch.
fix: |
  Back up both sides, and decide whose data to keep. For each member of the other side, stop etcd, move its data directory away, and remove the member from the cluster that you keep. It must join again with --initial-cluster-state=existing.

  {{ cluster.advice.addMember }}
explains: [member-unhealthy, member-pod-not-ready, member-leader-disagreement, member-quorum-lost, upgrade-drain-blocked]
signatures:
  mismatch: cluster-id-mismatch
checks:
  - name: current
    forEach:
      line: signatures.mismatch
    variables:
      ids: "[line.group('ours'), line.group('theirs')].sort().join(' and ')"
    assert: "!line.isCurrent"
    transient: cluster.installing
    transientSeverity: note
    subject: cluster.clusterIdOutlier
    message:
      - when: cluster.clusterIdOutlier != null
        text: "{{ cluster.clusterIdOutlier }} is in a different cluster from its peers: {{ ids }}"
      - text: "members of two clusters are talking to each other: {{ ids }}"
    fix: Back up both sides and keep one. Then add the other side's members to it, with empty data directories.
    evidence:
      - {at: line, label: "{{ line.log.owner }}'s log, {{ line.tally }}"}
tests:
  - name: both sides log it, and the status shows which cluster works
    fixture: healthy
    files:
      master-0.log: "2025-06-02 09:27:00.000000 E | rafthttp: request cluster ID mismatch (got bad1d want 7c1a55e5c0de0001)"
      master-2.log: "2025-06-02 09:27:00.000000 E | rafthttp: request cluster ID mismatch (got 7c1a55e5c0de0001 want bad1d)"
    expect: [master-2]
  - name: one line does not identify the member
    files: {etcd.log: "2025-06-02 09:27:00.000000 E | rafthttp: request cluster ID mismatch (got aa want bb)"}
    expect: [{subject: cluster, message: aa and bb}]
  - name: it stopped an hour ago
    fixture: healthy
    files: {master-0.log: "2025-06-02 08:27:00.000000 E | rafthttp: request cluster ID mismatch (got aa want bb)"}
    expect: []
  - name: two members have one cluster ID, and the third has another
    fixture: kubeadm
    files:
      cp-1.log: "2025-06-02 09:27:00.000000 E | rafthttp: request cluster ID mismatch (got bb want aa)"
      cp-2.log: "2025-06-02 09:27:00.000000 E | rafthttp: request cluster ID mismatch (got aa want bb)"
      cp-3.log: "2025-06-02 09:27:00.000000 E | rafthttp: request cluster ID mismatch (got bb want aa)"
    expect: [cp-2]
