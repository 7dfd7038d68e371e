formatVersion: 1
id: log-cluster-id-mismatch
summary: Members of two clusters are talking to each other
severity: error
why: >-
  A member that was bootstrapped or restored by itself has another cluster ID, and each side drops the
  other's messages. Both sides log it.
fix: |
  Decide which side's data to keep, and back both up. On the other side stop etcd, move its data directory away, remove its member from the kept cluster and add it again with --initial-cluster-state=existing.
explains: [member-unhealthy, member-pod-not-ready, member-leader-disagreement, member-quorum-lost, upgrade-drain-blocked]
signatures:
  mismatch: cluster-id-mismatch
variables:
  current: shown(signatures.mismatch).filter(s, s.isCurrent)
  keptIds: shown(cluster.statuses).filter(s, shown(s.hasLeader && s.clusterId != '')).map(s, s.clusterId).distinct()
  sides: current.map(s, current.filter(t, t.group('ours') == s.group('ours')).map(t, t.log.owner).distinct()).distinct()
  # Each side names the other. The odd one out is alone against several, is in no cluster that answers, or is
  # named by a member that is.
  suspects: >-
    (sides.filter(side, keptIds.size() != 1 && side.size() == 1 && sides.exists(other, other.size() > 1)).flatten() +
    current.filter(s, keptIds.size() == 1 && s.group('ours') != keptIds[0]).map(s, s.log.owner) +
    current.filter(s, s.isKnownPeer && (keptIds.size() != 1 || s.group('ours') == keptIds[0]) && !shown(cluster.members.exists(m, m.owner == s.peer && m.isHealthy))).map(s, s.peer))
    .distinct()
checks:
  - name: current
    forEach:
      line: signatures.mismatch
    assert: "!line.isCurrent"
    transient: cluster.installing
    transientSeverity: note
    subject: "suspects.size() == 1 ? suspects[0] : 'cluster'"
    message: >-
      {{ suspects.size() == 1 ? suspects[0] + ' is in another cluster than its peers' : 'members of two clusters are talking to each other' }}:
      {{ [line.group('ours'), line.group('theirs')].sort().join(' and ') }}
    fix: Back up both sides, keep one, and join the other's members to it with empty data directories.
    evidence:
      - {at: line, label: "{{ line.log.owner }}'s log, {{ line.tally }}"}
tests:
  - name: both sides log it, and the status shows which is kept
    fixture: healthy
    files:
      master-0.log: "2025-06-02 09:27:00.000000 E | rafthttp: request cluster ID mismatch (got bad1d want 7c1a55e5c0de0001)"
      master-2.log: "2025-06-02 09:27:00.000000 E | rafthttp: request cluster ID mismatch (got 7c1a55e5c0de0001 want bad1d)"
    expect: [master-2]
  - name: one line alone names nobody
    files: {etcd.log: "2025-06-02 09:27:00.000000 E | rafthttp: request cluster ID mismatch (got aa want bb)"}
    expect: [{subject: cluster, message: aa and bb}]
  - name: it stopped an hour ago
    fixture: healthy
    files: {master-0.log: "2025-06-02 08:27:00.000000 E | rafthttp: request cluster ID mismatch (got aa want bb)"}
    expect: []
  - name: two logs against one
    fixture: kubeadm
    files:
      cp-1.log: "2025-06-02 09:27:00.000000 E | rafthttp: request cluster ID mismatch (got bb want aa)"
      cp-2.log: "2025-06-02 09:27:00.000000 E | rafthttp: request cluster ID mismatch (got aa want bb)"
      cp-3.log: "2025-06-02 09:27:00.000000 E | rafthttp: request cluster ID mismatch (got bb want aa)"
    expect: [cp-2]
