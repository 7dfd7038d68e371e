formatVersion: 2
id: member-leader-disagreement
summary: The members have no leader, or more than one
severity: error
why: >-
  Without a leader, nothing can be written. Two leaders mean two clusters with the same ID, for example after
  --force-new-cluster on an isolated member. All endpoints then look healthy while their data diverges.
  If members only name different leaders, etcdctl may have queried them during an election.
fix: |
  Run `etcdctl endpoint status --cluster` again, to rule out an election.
  If there is no leader, restore the connection between a majority of the voters.
  If there are two leaders, stop the API servers that use the smaller side, and back up both sides. Then stop the smaller side, move its data away, and add its members again.
explains: [db-diverged, member-lagging]
variables:
  leaders: cluster.statuses.filter(s, s.isLeader)
  # An election may have happened between two runs of etcdctl, so leaders conflict only within one run or one term.
  conflicting: leaders.filter(a, leaders.exists(b, a != b && (a.sample == b.sample || a.raftTerm == b.raftTerm)))
  withLeaderId: cluster.statuses.filter(s, known(s.leaderId) && s.leaderId != '0')
checks:
  - name: none
    assert: cluster.statuses.exists(s, s.hasLeader)
    message: none of the members that answered has a leader
    fix: Restore the connection between a majority of the voters.
    evidence:
      - {forEach: {status: cluster.statuses}, at: status.hasLeader, label: "{{ status.owner }} has no leader"}
  - name: several
    assert: conflicting.isEmpty()
    message: "{{ conflicting.map(s, s.owner).join(' and ') }} each claim to be the leader: the cluster has split"
    fix: Back up both sides and keep one. Add the other members to it with empty data directories.
    evidence:
      - forEach: {status: conflicting}
        at: status.isLeader
        label: "{{ status.owner }} is the leader in term {{ status.raftTerm }}"
  - name: differing
    severity: warning
    forEach:
      status: withLeaderId
    variables:
      disagreeing: withLeaderId.filter(s, s.sample == status.sample && s.leaderId != status.leaderId)
      followsLearner: isTrue(cluster.members.exists(m, m.hexId == status.leaderId && m.isLearner))
    when: conflicting.isEmpty()
    assert: disagreeing.isEmpty() && !followsLearner
    transient: true
    message: the members name different leaders, or a leader that is not a voter
    fix: Run `etcdctl endpoint status --cluster` again. If the result is the same, the members cannot reach each other.
    evidence:
      - {at: status.leaderId, label: "{{ status.owner }} follows {{ status.leaderId }}"}
tests:
  - name: there are two leaders
    files:
      status.txt: |
        https://10.0.0.1:2379, 1a, 3.5.32, 20 kB, true, false, 3, 8, 8,
        https://10.0.0.2:2379, 1b, 3.5.32, 20 kB, true, false, 4, 9, 9,
    expect: [{check: several}]
  - name: there is no leader
    fixture: healthy
    edits: [{file: etcd_info/endpoint_status.json, replace: '"leader":1885667171979194497,', with: ""}]
    expect: [{check: none}]
  - name: one member was queried during an election
    fixture: address-changed
    files:
      etcd_info/endpoint_status.json:
        - {Endpoint: "https://10.0.0.10:2379", Status: {header: {member_id: 1}, leader: 1}}
        - {Endpoint: "https://10.0.0.11:2379", Status: {header: {member_id: 2}, leader: 3}}
    expect: [{check: differing, severity: warning}]
  - name: the leader changed between two runs of etcdctl
    files:
      paste.txt: |
        $ etcdctl endpoint status
        https://10.0.0.1:2379, 1a, 3.5.32, 20 kB, true, false, 3, 8, 8,
        $ etcdctl endpoint status
        https://10.0.0.2:2379, 1b, 3.5.32, 20 kB, true, false, 4, 9, 9,
    expect: []
  - name: only a follower was queried
    files: {status.txt: "https://10.0.0.2:2379, 1b, 3.5.32, 20 kB, false, false, 4, 9, 9,"}
    expect: []
