formatVersion: 2
id: log-leader-churn
summary: The leader keeps changing
severity: warning
why: >-
  No write succeeds during an election, so each election causes API timeouts. A rollout causes up to
  one election for each member. More than that points to a slow disk, too little CPU, or packet loss.
fix: |
  Check the disk's sync latency first, and then the round-trip time between the members. Raise the heartbeat interval and the election timeout only if the platform cannot be made faster.
explains: [upgrade-alert-firing]
params:
  minutes: 4
signatures:
  election: leader-elected
checks:
  - name: elections
    forEach:
      line: signatures.election
    variables:
      minutes: line.settledMinutes.size()
    assert: line.count == 0 || minutes < params.minutes
    transient: cluster.rollingOut || cluster.installing
    transientSeverity: note
    message: "{{ line.log.owner }} saw a new leader in {{ minutes }} minutes of its last hour, and no restart explains that"
    fix: Check the disks' sync latency, and then the network.
    evidence:
      - {at: line, label: "{{ line.log.owner }}, {{ line.tally }}"}
tests:
  - name: four elections in half an hour
    files: &four
      a.log: |
        raft2025/06/02 09:01:00 INFO: raft.node: 1a elected leader 1b at term 8
        raft2025/06/02 09:11:00 INFO: raft.node: 1a elected leader 1c at term 9
        raft2025/06/02 09:21:00 INFO: raft.node: 1a changed leader from 1c to 1a at term 10
        raft2025/06/02 09:29:00 INFO: raft.node: 1a elected leader 1b at term 11
      b.log: "2025-06-02 07:00:00.000000 I | etcdmain: etcd Version: 3.4.37"
    expect: [cluster]
  - name: another member's restart explains one
    files: *four
    edits: [{file: b.log, replace: "07:00", with: "09:12"}]
    expect: []
