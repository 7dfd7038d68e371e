formatVersion: 2
id: log-member-removed
summary: A member that was removed is still being started
severity: error
why: >-
  A removed member can never rejoin with its old data. It exits as soon as a peer reports that it was removed,
  often with code 0. force-new-cluster on one member removes all the others in the same way.
fix: |
  If nobody removed it, look for force-new-cluster on another member before you touch any data. This member's data may be the copy to keep.
  If it was removed on purpose and should rejoin, move its data directory away.

  {{ cluster.advice.addMember }}
explains: [member-unhealthy, member-pod-not-ready, member-node-mismatch, member-count-unexpected, member-quorum-at-risk, member-data-dir-mismatch, upgrade-drain-blocked]
signatures:
  own: own-member-removed
  forced: new-cluster-forced
  sender: removed-peer-rejected
variables:
  removedMembers: present(signatures.own).filter(s, s.isOngoing).map(s, s.log.owner)
  forcedMembers: present(signatures.forced).filter(s, s.isCurrent).map(s, s.log.owner)
checks:
  - name: own
    forEach:
      line: signatures.own
    variables:
      hasRejoined: isTrue(line.log.node.member.isHealthy)
    assert: "!line.isOngoing || hasRejoined"
    transient: isTrue(line.log.node.isLeaving)
    transientSeverity: note
    node: line.log.owner
    message: "{{ line.log.owner }} was removed from the cluster, and cannot rejoin with its old data"
    fix:
      - when: forcedMembers.isEmpty()
        text: Find out who removed it. Then move its data away and add it as a new member.
      - text: >-
          force-new-cluster on {{ forcedMembers[0] }} removed it. Its data may be the newer copy, so keep that
          before you add the member again.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
  - name: sender
    forEach:
      line: signatures.sender
      node: present(cluster.nodes).filter(n, n.name == line.peer)
    when: line.isCurrent
    unless:
      # The check `own` reports that case.
      - line.peer in removedMembers
      - node.isLeaving
    assert: isTrue(node.member.isHealthy)
    node: line.peer
    message: "{{ line.peer }} was removed from the cluster, but still runs with its old data"
    fix: Move its data away and add it as a new member.
    evidence:
      - {at: line, label: "{{ line.log.owner }} rejected it {{ line.tally }}"}
  # The bootstrap machine does this until it is destroyed.
  - name: stranger
    severity: note
    forEach:
      line: signatures.sender
    when: line.isCurrent && removedMembers.isEmpty()
    assert: present(cluster.nodes).exists(n, n.name == line.peer)
    subject: line.peer
    message: "{{ line.peer }} was removed from the cluster, but is still running somewhere"
    fix: If its machine should be gone, stop it.
    evidence:
      - {at: line, label: "{{ line.log.owner }} rejected it {{ line.tally }}"}
tests:
  - name: in its own log
    fixture: address-changed
    files: {master-2.log: "2025-06-02 09:27:00.000000 E | etcdserver: the member has been permanently removed from the cluster"}
    expect: [{subject: master-2, check: own}]
  - name: a peer rejects a member whose logged address is a node's
    fixture: address-changed
    files:
      master-0.log: |
        2025-06-02 09:00:00.000000 I | etcdserver/membership: added member 77 [https://10.0.0.66:2380] to cluster 99
        2025-06-02 09:27:00.000000 W | rafthttp: rejected the stream from peer 77 since it was removed
    expect: [{subject: master-2, check: sender}]
  - name: the bootstrap member is still running
    fixture: healthy
    files: {master-0.log: "2025-06-02 09:27:00.000000 W | rafthttp: rejected the stream from peer 77 since it was removed"}
    expect: [{severity: note}]
  - name: it has joined again since
    files:
      etcd.log: |
        2025-06-02 09:25:00.000000 E | etcdserver: the member has been permanently removed from the cluster
        2025-06-02 09:27:00.000000 I | embed: ready to serve client requests
    expect: []
  - name: another member was started with force-new-cluster
    fixture: kubeadm
    files:
      cp-1.log: "2025-06-02 09:27:01.000000 E | etcdserver: the member has been permanently removed from the cluster"
      cp-3.log: "2025-06-02 09:27:00.000000 I | etcdserver: forcing restart of member 3 in cluster 99 at commit index 13"
    expect: [{subject: cp-1, fix: force-new-cluster on cp-3}]
