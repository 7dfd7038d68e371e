formatVersion: 2
id: member-lagging
summary: A member is far behind the leader, or is slow to apply its own log
severity: warning
why: >-
  A member that lags serves old data, and slows the cluster down if it is needed for the majority. If more
  than 5,000 entries are committed but not applied, etcd refuses requests. A gap of a hundred entries is normal,
  because etcdctl queries the members one after another.
fix: |
  Run `etcdctl endpoint status --cluster` again to see whether the gap is closing. If it is not, check that member's disk latency, its CPU, and its network connection to the leader.
params:
  entries: 5000
checks:
  - name: behind-leader
    forEach:
      status: cluster.statuses
      leader: cluster.statuses.filter(s, s.isLeader && s.sample == status.sample)
    # A new learner is expected to be behind.
    unless: status.member.isLearner
    assert: leader.raftIndex - status.raftIndex <= params.entries
    node: status.owner
    message: "{{ status.owner }} is {{ leader.raftIndex - status.raftIndex }} entries behind the leader"
    fix: Check its disk, its CPU and its network connection to the leader.
    evidence:
      - {at: status.raftIndex, label: its Raft index}
      - {at: leader.raftIndex, label: the leader's Raft index}
  - name: not-applied
    forEach:
      status: cluster.statuses
    assert: status.raftIndex - status.appliedIndex <= params.entries
    node: status.owner
    message: "{{ status.owner }} has not yet applied {{ status.raftIndex - status.appliedIndex }} committed entries"
    fix: Check its disk and its CPU.
    evidence:
      - {at: status.raftIndex, label: its committed index}
      - {at: status.appliedIndex, label: its applied index}
tests:
  - name: one member is behind the leader, and one is slow to apply
    files:
      status.txt: |
        https://10.0.0.1:2379, 1a, 3.5.32, 20 kB, true, false, 3, 90000, 90000,
        https://10.0.0.2:2379, 1b, 3.5.32, 20 kB, false, false, 3, 84999, 84999,
        https://10.0.0.3:2379, 1c, 3.5.32, 20 kB, false, false, 3, 90000, 84999,
    expect: [{subject: 10.0.0.2, check: behind-leader}, {subject: 10.0.0.3, check: not-applied}]
  - name: a follower ahead of the leader, and a new learner
    files:
      status.txt: |
        https://10.0.0.1:2379, 1a, 3.5.32, 20 kB, true, false, 3, 90000, 90000,
        https://10.0.0.2:2379, 1b, 3.5.32, 20 kB, false, false, 3, 90080, 90080,
        https://10.0.0.3:2379, 1c, 3.5.32, 20 kB, false, true, 3, 10, 10,
    expect: []
