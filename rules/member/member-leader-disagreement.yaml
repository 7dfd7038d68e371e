formatVersion: 1
id: member-leader-disagreement
summary: The members have no leader, or more than one
severity: error
why: >-
  With no leader nothing can be written. Two members that each lead are two clusters with one ID, as after
  --force-new-cluster on a member that was cut off: all endpoints look healthy while their data drifts
  apart. Members that only name different leaders may have been asked during an election.
fix: |
  Run `etcdctl endpoint status --cluster` again, to rule out an election.
  With no leader, bring a majority of the voters back into contact.
  With two, stop the API servers that reach the smaller side and back up both. Then stop that side, move its data away, and add its members again.
explains: [db-diverged, member-lagging]
variables:
  leaders: cluster.statuses.filter(s, s.isLeader)
  # Statuses from different runs of etcdctl may lie on either side of an election.
  rivals: leaders.filter(a, leaders.exists(b, a != b && (a.sample == b.sample || a.raftTerm == b.raftTerm)))
checks:
  - name: none
    assert: cluster.statuses.exists(s, s.hasLeader)
    message: no member that answers has a leader
    fix: Bring a majority of the voters back into contact.
    evidence:
      - {forEach: {status: cluster.statuses}, at: status.hasLeader, label: "{{ status.owner }} has none"}
  - name: several
    assert: "!rivals.exists(s, true)"
    message: "{{ rivals.map(s, s.owner).join(' and ') }} each say that they lead: the cluster has split"
    fix: Back up both sides, keep one, and join the other's members to it with empty data directories.
    evidence:
      - {forEach: {status: rivals}, at: status.isLeader, label: "{{ status.owner }} leads in term {{ status.raftTerm }}"}
  - name: differing
    severity: warning
    forEach:
      status: cluster.statuses.filter(s, shown(s.leaderId != '0'))
    variables:
      others: cluster.statuses.filter(s, s.sample == status.sample && shown(s.leaderId != '0' && s.leaderId != status.leaderId))
    when: "!rivals.exists(s, true)"
    assert: others.size() == 0 && !shown(cluster.members.exists(m, m.hexId == status.leaderId && m.isLearner))
    transient: true
    message: "the members name different leaders, or one that is no voter"
    fix: Ask again; if it stays so, they cannot reach each other.
    evidence:
      - {at: status.leaderId, label: "{{ status.owner }} follows {{ status.leaderId }}"}
tests:
  - name: two lead
    files:
      status.txt: |
        https://10.0.0.1:2379, 1a, 3.5.32, 20 kB, true, false, 3, 8, 8,
        https://10.0.0.2:2379, 1b, 3.5.32, 20 kB, true, false, 4, 9, 9,
    expect: [{check: several}]
  - name: none leads
    fixture: healthy
    edits: [{file: etcd_info/endpoint_status.json, replace: '"leader":1885667171979194497,', with: ""}]
    expect: [{check: none}]
  - name: one was asked during an election
    fixture: address-changed
    files:
      etcd_info/endpoint_status.json:
        - {Endpoint: "https://10.0.0.10:2379", Status: {header: {member_id: 1}, leader: 1}}
        - {Endpoint: "https://10.0.0.11:2379", Status: {header: {member_id: 2}, leader: 3}}
    expect: [{check: differing, severity: warning}]
  - name: the lead passed on between two runs
    files:
      paste.txt: |
        $ etcdctl endpoint status
        https://10.0.0.1:2379, 1a, 3.5.32, 20 kB, true, false, 3, 8, 8,
        $ etcdctl endpoint status
        https://10.0.0.2:2379, 1b, 3.5.32, 20 kB, true, false, 4, 9, 9,
    expect: []
  - name: only a follower was asked
    files: {status.txt: "https://10.0.0.2:2379, 1b, 3.5.32, 20 kB, false, false, 4, 9, 9,"}
    expect: []
