formatVersion: 1
id: log-member-removed
summary: A member that was removed is still being started
severity: error
why: >-
  A removed member can never come back with its old data: it exits with code 0 as soon as a peer tells it
  so. force-new-cluster on one member removes all the others in the same way.
fix: |
  If it was removed on purpose and is to come back, move its data directory away and add it as a new member.
  If nobody removed it, look for force-new-cluster on another member before you touch any data: this member's may be the copy to keep.
explains: [member-unhealthy, member-pod-not-ready, member-node-mismatch, member-count-unexpected, member-quorum-at-risk, member-data-dir-mismatch, upgrade-drain-blocked]
signatures:
  own: own-member-removed
  forced: new-cluster-forced
  sender: removed-peer-rejected
variables:
  removed: shown(signatures.own).filter(s, s.isCurrent && !s.hasStartedSince)
  forcers: shown(signatures.forced).filter(s, s.isCurrent).map(s, s.log.owner).distinct()
checks:
  - name: own
    forEach:
      line: signatures.own
    variables:
      member: line.log.node.member
    # It may since have joined again, under a new ID.
    assert: "!(line in removed) || shown(line.log.node != null && member != null && member.isHealthy)"
    transient: shown(line.log.node != null && line.log.node.isLeaving)
    transientSeverity: note
    node: line.log.owner
    message: "{{ line.log.owner }} was removed from the cluster, and cannot rejoin with its old data"
    fix: >-
      {{ forcers.size() > 0 ? 'force-new-cluster on ' + forcers[0] + ' did this. Keep a copy of this data, which may be the newer, before you add the member anew.'
      : 'Find out who removed it; then move its data away and add it as a new member.' }}
    evidence:
      - {at: line, label: "{{ line.tally }}"}
  - name: sender
    forEach:
      line: signatures.sender
    assert: >-
      !line.isCurrent || removed.exists(s, s.log.owner == line.peer) ||
      !shown(cluster.nodes.exists(n, n.name == line.peer && !n.isLeaving && !shown(n.member != null && n.member.isHealthy)))
    node: line.peer
    message: "{{ line.peer }} was removed from the cluster, but still runs with its old data"
    fix: Move its data away and add it as a new member.
    evidence:
      - {at: line, label: "{{ line.log.owner }} turned it away {{ line.tally }}"}
  - name: stranger
    severity: note
    forEach:
      line: signatures.sender
    # The bootstrap machine does this until it is destroyed.
    assert: "!line.isCurrent || removed.size() > 0 || shown(cluster.nodes.exists(n, n.name == line.peer))"
    subject: line.peer
    message: "{{ line.peer }} was removed from the cluster, but is still running somewhere"
    fix: Stop it, if its machine is meant to be gone.
    evidence:
      - {at: line, label: "{{ line.log.owner }} turned it away {{ line.tally }}"}
tests:
  - name: in its own log
    fixture: address-changed
    files: {master-2.log: "2025-06-02 09:27:00.000000 E | etcdserver: the member has been permanently removed from the cluster"}
    expect: [{subject: master-2, check: own}]
  - name: a peer turns away what a log places on a node
    fixture: address-changed
    files:
      master-0.log: |
        2025-06-02 09:00:00.000000 I | etcdserver/membership: added member 77 [https://10.0.0.66:2380] to cluster 99
        2025-06-02 09:27:00.000000 W | rafthttp: rejected the stream from peer 77 since it was removed
    expect: [{subject: master-2, check: sender}]
  - name: the bootstrap member lingers
    fixture: healthy
    files: {master-0.log: "2025-06-02 09:27:00.000000 W | rafthttp: rejected the stream from peer 77 since it was removed"}
    expect: [{severity: note}]
  - name: it has joined again since
    files:
      etcd.log: |
        2025-06-02 09:25:00.000000 E | etcdserver: the member has been permanently removed from the cluster
        2025-06-02 09:27:00.000000 I | embed: ready to serve client requests
    expect: []
  - name: another member was forced
    fixture: kubeadm
    files:
      cp-1.log: "2025-06-02 09:27:01.000000 E | etcdserver: the member has been permanently removed from the cluster"
      cp-3.log: "2025-06-02 09:27:00.000000 I | etcdserver: forcing restart of member 3 in cluster 99 at commit index 13"
    expect: [{subject: cp-1, fix: force-new-cluster on cp-3}]
